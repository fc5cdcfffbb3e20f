export interface FrontMatter {
  /** `---` for YAML, or `+++` for TOML. */
  mark: string;
  /** The text between the marks, and the line on which it starts. */
  yaml: string;
  yamlLine: number;
  /** The text after the closing mark, and the line on which it starts. */
  body: string;
  bodyLine: number;
}

const OPENING = /^\s*(---|\+\+\+)-*[ \t]*[\r\n]/;
const FIELD = /^([\w-]+) ?[:=](.*)$/;
const QUOTED = /^(["'])(.*)\1/;

/** Undefined if the text has no front matter, or if it is never closed. Blank lines may come first. */
export function splitFrontMatter(text: string): FrontMatter | undefined {
  const mark = OPENING.exec(text)?.[1];
  if (!mark) return undefined;
  const lines = text.split(/\r\n?|\n/);
  const open = lines.findIndex((line) => line.trim() !== "");
  const close = lines.findIndex(
    (line, index) => index > open && line.startsWith(mark) && /^-*\s*$/.test(line.slice(mark.length)),
  );
  if (close < 0) return undefined;
  const yaml = lines.slice(open + 1, close).join("\n");
  return { mark, yaml, yamlLine: open + 2, body: lines.slice(close + 1).join("\n"), bodyLine: close + 2 };
}

/**
 * A changelog's front matter: its single-valued fields by lower-case name, and the number of lines that it takes.
 * Values stay as they are spelt. A real parser would turn the version 1.10 into 1.1, and move a date to another zone.
 */
export function readFrontMatter(text: string): { fields: ReadonlyMap<string, string>; lineCount: number } {
  const fields = new Map<string, string>();
  const { yaml = "", bodyLine = 1 } = splitFrontMatter(text) ?? {};
  const lines = yaml.split("\n");
  // The two marks may also be horizontal rules around a release.
  const opening = lines.find((line) => line.trim() !== "" && !/^# /.test(line)) ?? "";
  if (!FIELD.test(opening) || lines.some((line) => line.startsWith("##"))) return { fields, lineCount: 0 };
  for (const line of lines) {
    const [, name, written = ""] = FIELD.exec(line) ?? [];
    const value = written.trim();
    if (name) fields.set(name.toLowerCase(), QUOTED.exec(value)?.[2] ?? value.split(" #", 1)[0] ?? "");
  }
  return { fields, lineCount: bodyLine - 1 };
}
