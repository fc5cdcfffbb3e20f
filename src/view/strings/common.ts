/** Strings that pages, search and reports share. */
export const COMMON_STRINGS = {
  notes: { en: "{count} note|{count} notes", zh: "{count} 条记录" },
  releases: { en: "{count} release|{count} releases", zh: "{count} 个版本" },
  changes: { en: "{count} change|{count} changes", zh: "{count} 项变更" },
  contents: { en: "Contents", zh: "目录" },
  feed: { en: "Feed", zh: "订阅" },
  unreleased: { en: "Unreleased", zh: "未发布" },
  security: { en: "Security", zh: "安全" },
  knownIssues: { en: "Known issues", zh: "已知问题" },
  dependencies: { en: "Dependencies", zh: "依赖" },
  actionRequired: { en: "Action required", zh: "需要处理" },
};

/** The built-in kinds in other languages than English. A config renames them under `kinds`. */
export const KIND_TRANSLATIONS: Record<string, Record<string, string>> = {
  zh: {
    security: "安全",
    "known-issue": "已知问题",
    removal: "移除",
    deprecation: "弃用",
    "api-change": "API 变更",
    feature: "新功能",
    change: "变更",
    performance: "性能",
    bug: "问题修复",
    design: "设计",
    documentation: "文档",
    dependency: "依赖",
    "failing-test": "测试失败",
    other: "其他",
    uncategorized: "未分类",
  },
};
