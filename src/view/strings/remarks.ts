import { MESSAGES } from "../../query/diff/messages.js";
import { withEnglish } from "./rows.js";

/** A report's warnings and notices. Their English is in `query/diff/messages.ts`, since JSON gives it too. */
export const REMARK_STRINGS = withEnglish("report.remark.", MESSAGES, {
  "version-line": "{typed} 按 {release} 处理，这是该系列的最新版本。",
  "version-vendor": "{typed} 按其上游版本 {release} 处理。",
  "version-earlier": "输入中缺少 {typed}，因此使用此前最近的版本 {release} 的记录。",
  yanked: "更新日志将 {release} 标记为已撤回。",
  announced: "更新日志将 {release} 标记为尚未发布，其记录可能还会变化。",
  "unread-notes": "未能从 {releases} 的文字中读出记录，因此本报告不含这些内容。请查看 {places}。",
  "lost-notes": "{releases} 附近有不属于任何版本的记录，因此本报告不含这些记录。请查看 {places}。",
  "unread-source": "{releases} 或其之前的部分记录不在输入中，因此本报告不含这些记录。请查看 {places}。",
  "unread-steps": "请查看 {places}，其中可能有本报告不含的步骤。之后若要通过检查，请接受 {release}。",
  "unread-release":
    "{releases} 附近有一行像是版本标题，但未被识别，记录可能归到了错误的版本。请查看 {places}。",
  "duplicate-version":
    "{releases} 旁的一个版本有两个标题。若其中之一是笔误，它的记录可能应列入本报告。请查看 {places}。",
  "leftover-markup": "{releases} 的记录中有未能识别的标记。请查看 {places}。",
  "date-order": "{releases} 的日期与版本顺序矛盾。请查看 {places}。",
  "doubtful-latest":
    "{higher} 疑似笔误，因此将 {release} 视为最新版本。请直接写出所需的版本号，或确认 {higher}。",
  "misplaced-version": "{releases} 或其之前的一个版本号疑似笔误。请查看 {places}。",
  "missing-base": "输入中缺少 {releases} 之前的 {base}，因此本报告不含它的记录。",
  "skipped-release": "{release} 有一条需要操作或涉及移除的记录。它不在本报告中，但后续版本可能包含它的变更。",
  "skipped-yanked": "已撤回的 {release} 不在本报告中，但后续版本可能保留了它的变更。",
  "missing-history": "输入中缺少 {release} 之前的版本，因此本报告不含它们的记录。",
  "fix-lost": "你的版本可能含有 {id} 的修复，但 {release} 的记录没有声明该修复。",
  "fix-reverted": "{release} 的一条记录撤销了 {id} 的修复，或说明它仍未修复。",
  "advisory-silent": "{id} 没有说明 {release} 是否受影响。",
  "advisory-merged": "此目录由旧版 changelore 导出，{ids} 的版本列表被合并了。请重新导出更新日志。",
  "dependencies-unlisted": "{releases} 没有列出依赖变更。",
  "unknown-filter": "任何版本中都没有记录匹配 {filter}。",
  "crosses-major": "此次升级跨越主版本：从 {from} 到 {to}。",
  "never-marks-breaking": "更新日志从未标记过破坏性变更，因此没有标记不代表没有破坏性变更。",
  "none-marked-breaking": "更新日志在这些版本中没有标记破坏性变更。",
  "accept-unused": "{id} 被列为已确认，但本报告中没有这一项。",
  "uses-empty": "{file} 为空，没有可检查的内容。",
  "uses-nothing": "在你的文件中没有找到 API 版本、特性门控、命令行参数、指标或记录中提到的名称。",
  "uses-template": "{file}:{line} 的 API 版本来自模板。请改为检查渲染后的清单。",
  "lifecycle-component": "{file} 中没有本项目的条目，只有 {components} 的。",
});
