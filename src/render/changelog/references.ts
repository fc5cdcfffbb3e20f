const DEFINITION = /^\[((?:[^[\]\\\n]|\\.)+)\]:\s*(\S.*)$/;
const BRACKETS = String.raw`\[((?:[^[\]\\]|\\.){0,999})\]`;
/** Code and escapes are matched only to be passed over. A link is `[text][label]`, `[label][]` or `[label]`. */
const CODE_OR_LINK = new RegExp(
  String.raw`\\.|(?<!\x60)(\x60{1,20})(?!\x60)[^]{1,9999}?\1|${BRACKETS}(?:${BRACKETS})?(?!\()`,
  "g",
);

function keyOf(label: string): string {
  return label.trim().replace(/\s+/g, " ").toLowerCase();
}

/**
 * Writes a note's reference links inline. A definition holds for a whole file, so it could
 * change other notes' links, or make a link of a plain `[SIG Apps]`.
 */
export function inlineReferences(markdown: string): string {
  const end = markdown.lastIndexOf("\n\n[");
  if (end < 0) return markdown;
  const rows = markdown.slice(end + 2).split("\n");
  const targets = new Map<string, string>();
  for (const row of rows) {
    const [, label, target] = DEFINITION.exec(row) ?? [];
    if (label === undefined || target === undefined) return markdown;
    targets.set(keyOf(label), target.trim());
  }
  const unused = new Set(targets.keys());
  const inlined = markdown
    .slice(0, end)
    .replace(CODE_OR_LINK, (written, _, text?: string, label?: string) => {
      const key = keyOf(label || text || "");
      unused.delete(key);
      return targets.has(key) ? `[${text}](${targets.get(key)})` : written;
    });
  return unused.size === 0 ? inlined : markdown;
}
