/** Strings of the pages that hold a report or a look-up. No script needs them. */
export const ANSWER_PAGE_STRINGS = {
  "page.ask.example": { en: "e.g. {example}", zh: "例如 {example}" },
  "page.ask.from": { en: "From", zh: "从" },
  "page.ask.to": { en: "To", zh: "到" },
  "page.ask.compare": { en: "Compare", zh: "比较" },
  "page.ask.name": { en: "Name", zh: "名称" },
  "page.ask.yourVersion": { en: "Your version", zh: "你的版本" },
  "page.ask.atRelease": { en: "At release", zh: "所在版本" },
  "page.ask.check": { en: "Check", zh: "检查" },
  "page.ask.lookUp": { en: "Look up", zh: "查找" },
  "page.ask.answer": { en: "An answer on this page", zh: "本页的查询" },

  "page.plan.title": { en: "Upgrade report", zh: "升级报告" },
  "page.plan.lead": {
    en: "What you must do, what you get and what you may lose when you move from one release to another.",
    zh: "从一个版本升级到另一个版本时，你必须做什么、会得到什么、可能失去什么。",
  },
  "page.plan.narrow": { en: "Check my files, or filter", zh: "检查我的文件或筛选" },
  "page.plan.files": { en: "Your manifests, configs, flags or code", zh: "你的清单、配置、命令行参数或代码" },
  "page.plan.paste": { en: "Paste them here", zh: "粘贴到这里" },
  "page.plan.query": { en: "Only notes that match a search", zh: "只看匹配搜索的记录" },
  "page.plan.submit": { en: "Narrow the report", zh: "缩小报告范围" },
  "page.plan.privacy": {
    en: "What you paste stays in this tab until you close it. It is never sent anywhere or put in the address.",
    zh: "粘贴的内容只保留在此标签页中，关闭即清除，不会被发送，也不会写入网址。",
  },

  "page.topics.title": { en: "Topics", zh: "主题" },
  "page.topics.lead": {
    en: "When a feature gate, flag, API version or metric was added, promoted, deprecated or removed. A stage is shown only where the notes state it.",
    zh: "特性门控、命令行参数、API 版本或指标何时加入、晋级、弃用或移除。只显示记录中明确说明的阶段。",
  },
  "page.modules.title": { en: "Dependencies", zh: "依赖" },
  "page.modules.lead": {
    en: "The version of a dependency at any release, and its history. The notes list {count} module.|The version of a dependency at any release, and its history. The notes list {count} modules.",
    zh: "依赖在任一发布版本中的版本及其历史。记录中列出了 {count} 个模块。",
  },

  "page.advisories.title": { en: "Security", zh: "安全" },
  "page.advisories.lead": {
    en: "Every vulnerability that the changelog mentions. Open one to check your version.",
    zh: "更新日志提到的所有漏洞。打开其中一个即可检查你的版本。",
  },
  "page.advisories.feed": { en: "Follow them in a feed.", zh: "通过订阅源关注。" },
  "page.advisories.listed": { en: "Advisories", zh: "安全公告" },
  "page.advisories.listedRemark": {
    en: "These list the affected and the fixed versions.",
    zh: "这些公告列出了受影响的版本和修复版本。",
  },
  "page.advisories.mentioned": { en: "Only mentioned in notes", zh: "仅在记录中提及" },
  "page.advisories.mentionedRemark": {
    en: "No affected versions are listed for these, and many concern a dependency.",
    zh: "这些漏洞没有列出受影响的版本，其中许多与依赖有关。",
  },
  "page.advisory.trail": { en: "Breadcrumbs", zh: "导航路径" },
  "page.advisory.listedAs": { en: "The changelog lists it as {id}.", zh: "更新日志将其列为 {id}。" },
  "page.advisory.text": { en: "The advisory", zh: "公告内容" },
  "page.advisory.notes": { en: "Notes that mention it", zh: "提到它的记录" },
  "page.advisory.passages": { en: "Named in the text of", zh: "提到它的版本说明" },
  "page.advisory.record": { en: "The record at {database}", zh: "在 {database} 查看" },
  "page.advisory.affected": { en: "Affected", zh: "受影响版本" },
  "page.advisory.fixedIn": { en: "Fixed in", zh: "修复版本" },
  "page.advisory.mitigatedIn": { en: "Mitigated in", zh: "缓解版本" },
  "page.advisory.notSaid": { en: "The notes do not say", zh: "记录未说明" },
};
