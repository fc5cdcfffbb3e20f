export interface FrontMatter {
  /** The top-level fields that hold one value, unquoted, by lower-case name. */
  fields: ReadonlyMap<string, string>;
  lineCount: number;
}

const FIELD = /^([\w-]+) ?[:=](.*)$/;
const QUOTED = /^(["'])(.*)\1/;

/**
 * Reads YAML between `---` or TOML between `+++`. Values stay as they are spelt: a real parser would turn the
 * version 1.10 into the number 1.1, and move a date to another zone.
 */
export function readFrontMatter(lines: readonly string[]): FrontMatter {
  const fields = new Map<string, string>();
  const mark = lines[0]?.trimEnd();
  const end =
    mark === "---" || mark === "+++" ? lines.findIndex((line, i) => i > 0 && line.trimEnd() === mark) : -1;
  const body = lines.slice(1, Math.max(1, end));
  // Rules may stand around a release, too.
  const opening = body.find((line) => line.trim() !== "" && !/^# /.test(line)) ?? "";
  if (!FIELD.test(opening) || body.some((line) => line.startsWith("##"))) return { fields, lineCount: 0 };
  for (const line of body) {
    const [, name, written = ""] = FIELD.exec(line) ?? [];
    const value = written.trim();
    if (name) fields.set(name.toLowerCase(), QUOTED.exec(value)?.[2] ?? value.split(" #", 1)[0] ?? "");
  }
  return { fields, lineCount: end + 1 };
}
