import { ANSWER_PAGE_STRINGS } from "./answer-pages.js";
import { ANSWER_STRINGS } from "./answers.js";
import { REMARK_STRINGS } from "./remarks.js";

/** Strings of upgrade reports and look-ups. The terminal prints a report from the English ones. */
export const REPORT_STRINGS = {
  ...ANSWER_STRINGS,
  ...ANSWER_PAGE_STRINGS,
  ...REMARK_STRINGS,
  "report.upgrade": { en: "Upgrade from {from} to {to}", zh: "从 {from} 升级到 {to}" },
  "report.downgrade": { en: "Downgrade from {from} to {to}", zh: "从 {from} 降级到 {to}" },

  "report.verdict.removed": {
    en: "Your files use {count} thing that is removed.|Your files use {count} things that are removed.",
    zh: "你的文件使用了 {count} 项已移除的内容。",
  },
  "report.verdict.unknown": {
    en: "A removal cannot be ruled out for {count} thing in your files.|A removal cannot be ruled out for {count} things in your files.",
    zh: "你的文件中有 {count} 项内容不能排除已被移除。",
  },
  "report.verdict.deprecated": {
    en: "Your files use {count} thing that is deprecated.|Your files use {count} things that are deprecated.",
    zh: "你的文件使用了 {count} 项已弃用的内容。",
  },
  "report.verdict.tasks": {
    en: "There is {count} thing to do or check.|There are {count} things to do or check.",
    zh: "有 {count} 项需要处理或检查。",
  },
  "report.verdict.advisories": {
    en: "{count} advisory affects {to}.|{count} advisories affect {to}.",
    zh: "有 {count} 个安全公告影响 {to}。",
  },
  "report.verdict.missing": {
    en: "{count} note of {from} was not found in {to}.|{count} notes of {from} were not found in {to}.",
    zh: "{from} 中有 {count} 条记录未在 {to} 中找到。",
  },
  "report.verdict.incomplete": {
    en: "This plan may lack steps: see the warnings below.",
    zh: "此计划可能缺少步骤：请看下面的警告。",
  },
  "report.verdict.accepted": { en: "Every step is accepted.", zh: "所有步骤均已确认。" },
  "report.verdict.nothing": {
    en: "No note was found that asks for action. The notes may not tell everything.",
    zh: "未找到要求处理的记录。记录不一定涵盖所有情况。",
  },
  "report.verdict.nothingMatches": {
    en: "No note that matches your search asks for action. Others may.",
    zh: "匹配搜索的记录都不要求处理，但其他记录可能会。",
  },
  "report.sum.changes": { en: "{count} change|{count} changes", zh: "{count} 项变更" },
  "report.sum.urgent": { en: "{count} with action required", zh: "{count} 项需要处理" },
  "report.sum.fixed": {
    en: "{count} advisory fixed|{count} advisories fixed",
    zh: "修复 {count} 个安全公告",
  },
  "report.sum.byQuery": { en: "narrowed by the search “{query}”", zh: "已按搜索“{query}”筛选" },
  "report.sum.byFiles": { en: "narrowed by your files", zh: "已按你的文件筛选" },
  "report.sum.hidden": { en: "{count} note left out|{count} notes left out", zh: "略去 {count} 条记录" },

  "report.uses": { en: "Your files", zh: "你的文件" },
  "report.usesClear": { en: "Also in your files", zh: "你的文件中的其他内容" },
  "report.usesClear.remark": {
    en: "No note was found that removes or deprecates these in this range.",
    zh: "在此范围内未找到移除或弃用这些内容的记录。",
  },
  "report.status.removed": { en: "Removed", zh: "已移除" },
  "report.status.unknown": { en: "Cannot be ruled out", zh: "不能排除" },
  "report.status.deprecated": { en: "Deprecated", zh: "已弃用" },
  "report.status.mentioned": { en: "Mentioned", zh: "有提及" },
  "report.status.clear": { en: "No note", zh: "无记录" },
  "report.more": { en: "and {count} more", zh: "另有 {count} 处" },
  "report.pasted": { en: "pasted text", zh: "粘贴的文本" },

  "report.steps": { en: "What to do", zh: "需要做的事" },
  "report.unsure": { en: "Cannot be ruled out", zh: "不能排除" },
  "report.unsure.remark": {
    en: "These name nothing that was found in your files, but they may still concern you.",
    zh: "这些记录没有提到你文件中的内容，但仍可能与你有关。",
  },
  "report.introduced": { en: "Advisories that {to} brings in", zh: "{to} 新带来的安全公告" },
  "report.open": { en: "Advisories still open in {to}", zh: "{to} 中仍未修复的安全公告" },
  "report.fixed": { en: "Advisories fixed", zh: "已修复的安全公告" },
  "report.knownIssues": { en: "Known issues of {to}", zh: "{to} 的已知问题" },
  "report.knownIssues.remark": {
    en: "Some of these may have been fixed since they were listed.",
    zh: "其中一些在列出之后可能已被修复。",
  },
  "report.missing": {
    en: "In {from}, with no counterpart found in {to}",
    zh: "{from} 中有，但未在 {to} 中找到对应记录",
  },
  "report.missing.remark": {
    en: "{to} may still have these fixes, worded differently or without a note.",
    zh: "{to} 仍可能包含这些修复，只是措辞不同或没有记录。",
  },
  "report.possible": {
    en: "In {from}, with a possible counterpart in {to}",
    zh: "{from} 中有，{to} 中可能有对应记录",
  },
  "report.bumps": { en: "Version bumps only in {from}", zh: "仅 {from} 中有的版本升级" },
  "report.alsoRead": { en: "Also read", zh: "另请阅读" },
  "report.alsoRead.remark": {
    en: "These sections tell of removals or deprecations in paragraphs.",
    zh: "这些章节以段落形式说明了移除或弃用。",
  },
  "report.dependencies": { en: "Dependencies", zh: "依赖" },

  "report.fixedIn": { en: "fixed in {releases}", zh: "已在 {releases} 中修复" },
  "report.noFix": { en: "no fix is listed", zh: "没有列出修复版本" },
  "report.youUse": { en: "you use {names}", zh: "你使用了 {names}" },
  "report.notInFinal": { en: "not in the final release's notes", zh: "不在正式版本的记录中" },
  "report.availableIn": { en: "available in {release}", zh: "{release} 中提供" },
  "report.accepted": { en: "accepted", zh: "已确认" },
  "report.urgent": { en: "action required", zh: "需要处理" },
  "report.inferred": { en: "{what}, inferred", zh: "{what}，推断得出" },
  "report.counterpart": { en: "Possibly the same as:", zh: "可能等同于：" },
  "report.added": { en: "added at {version}", zh: "新增，版本 {version}" },
  "report.dropped": { en: "removed (was {version})", zh: "已移除（原为 {version}）" },
  "report.show": { en: "Show", zh: "展开" },

  "report.card.youUse": { en: "You use {names}", zh: "你使用了 {names}" },
  "report.card.availableIn": { en: "Available in {release}", zh: "{release} 中提供" },
  "report.comparing": { en: "Comparing…", zh: "正在比较…" },
  "report.done": { en: "Done", zh: "已完成" },
  "report.progress": { en: "{done} of {all} done", zh: "已完成 {done} / {all}" },
  "report.readSection": { en: "Read the section", zh: "阅读该章节" },
  "report.mayHoldBack": {
    en: "A site may leave out notes that are not released yet, such as those on security.",
    zh: "站点可能不显示尚未发布的记录，例如安全相关的记录。",
  },
  "report.copyPlan": { en: "Copy the plan", zh: "复制计划" },
  "report.copyAll": { en: "Copy as Markdown", zh: "复制为 Markdown" },
  "report.copyAddress": { en: "Copy the address", zh: "复制网址" },
  "report.copied": { en: "Copied.", zh: "已复制。" },
  "report.copiedAddress": {
    en: "Copied, without the text that you pasted.",
    zh: "已复制，不含你粘贴的文本。",
  },
  "report.copyRefused": { en: "The browser did not allow copying.", zh: "浏览器不允许复制。" },
};
