/** Strings of the RSS feeds. Only the build needs them. */
export const FEED_STRINGS = {
  "page.feed.security": { en: "security", zh: "安全" },
  "page.feed.actionRequired": { en: "action required", zh: "需要处理" },
  "page.feed.yanked": { en: "{release} (yanked)", zh: "{release}（已撤回）" },
  "page.feed.more": { en: "{count} more note|{count} more notes", zh: "另有 {count} 条记录" },
  "page.feed.note": { en: "Read on the site", zh: "在网站上查看" },
};
