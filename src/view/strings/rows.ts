/** Rows of the table for sentences whose English stands elsewhere. Each key gets the prefix. */
export function withEnglish<Prefix extends string, Key extends string>(
  prefix: Prefix,
  english: Record<Key, string>,
  chinese: Record<NoInfer<Key>, string>,
): Record<`${Prefix}${Key}`, { en: string; zh: string }> {
  const keys = Object.keys(english) as Key[];
  const rows = keys.map((key) => [prefix + key, { en: english[key], zh: chinese[key] }]);
  return Object.fromEntries(rows);
}
