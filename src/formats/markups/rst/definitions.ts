// Link targets and substitutions, which may be defined anywhere in a file.
import type { Line } from "../lines.js";

export interface Definitions {
  /** The address of a named target. */
  target(name: string): string | undefined;
  /** The address for the next anonymous link. They are paired with their targets in order. */
  nextAnonymous(): string | undefined;
  /** The reStructuredText that `|name|` stands for. */
  substitution(name: string): string | undefined;
}

const TARGET = /^\.\. _(?:`([^`]{1,200})`|([^`]{1,200}?)):(?: +(.*))?$/;
const ANONYMOUS_TARGET = /^__ +(.*)$/;
const SUBSTITUTION = /^\.\. \|([^|]{1,100})\| +([\w-]+):: *(.*)$/;
const TRIM = /^:[lr]?trim:$/;
/** A target that points to another one: `name_`. */
const INDIRECT = /^(?:`([^`]+)`|([\w.-]+))_$/;
/** A short name can stand for a long text, so all uses together may be only this many times the file's length. */
const MAX_GROWTH = 10;

function keyOf(name: string): string {
  return name.toLowerCase().replace(/\s+/g, " ");
}

/** A value may go on in the indented lines below. */
function continuation(lines: readonly Line[], index: number): string {
  const next = lines[index + 1];
  return next && next.indent > (lines[index]?.indent ?? 0) && !next.text.startsWith("..") ? next.text : "";
}

/** The text of `.. |c| unicode:: U+A9 .. a comment`. */
function characters(codes: string): string {
  const words = codes.split(" .. ", 1)[0]?.split(/\s+/) ?? [];
  return words
    .map((word) => {
      const [, hex, decimal] = /^(?:(?:0x|x|\\x|u\+?|\\u|&#x)([\da-f]{1,5});?|(\d{1,6}))$/i.exec(word) ?? [];
      return hex || decimal ? String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal)) : word;
    })
    .join("");
}

export function findDefinitions(lines: readonly Line[]): Definitions {
  const targets = new Map<string, string>();
  const substitutions = new Map<string, string>();
  const anonymous: string[] = [];
  let allowance = 0;
  for (const [index, { text }] of lines.entries()) {
    allowance += text.length * MAX_GROWTH;
    const [, quoted, name = quoted, address = ""] =
      TARGET.exec(text.replace(ANONYMOUS_TARGET, ".. __: $1")) ?? [];
    if (name === "_") anonymous.push(address + continuation(lines, index));
    else if (name) targets.set(keyOf(name), address + continuation(lines, index));
    const [, label, directive, value] = SUBSTITUTION.exec(text) ?? [];
    if (!label) continue;
    const written = `${value} ${continuation(lines, index).replace(TRIM, "")}`.trim();
    substitutions.set(
      keyOf(label),
      directive === "replace" ? written : directive === "unicode" ? characters(written) : "",
    );
  }

  function spend(value: string | undefined): string | undefined {
    allowance -= value?.length ?? 0;
    return allowance >= 0 ? value : undefined;
  }

  function resolve(address: string | undefined): string | undefined {
    const [, quoted, name = quoted] = INDIRECT.exec(spend(address) ?? "") ?? [];
    return spend(name ? targets.get(keyOf(name)) : address);
  }

  let used = 0;
  return {
    target: (name) => resolve(targets.get(keyOf(name))),
    nextAnonymous: () => resolve(anonymous[used++]),
    substitution: (name) => spend(substitutions.get(keyOf(name))),
  };
}

/** For a text that is laid out as plain text, and still defines substitutions: puts them in, and drops the definitions. */
export function withSubstitutions(lines: readonly Line[]): readonly Line[] {
  if (!lines.some(({ text }) => SUBSTITUTION.test(text))) return lines;
  const { substitution } = findDefinitions(lines);
  const trimmed = new Set(
    lines.flatMap(({ text }, index) =>
      lines[index + 1]?.text === ":trim:" ? (SUBSTITUTION.exec(text)?.[1] ?? []) : [],
    ),
  );
  return lines.map((line) => {
    if (SUBSTITUTION.test(line.text) || TRIM.test(line.text)) return { ...line, text: "" };
    const text = line.text.replace(/( ?)\|([^|]{1,100})\|( ?)/g, (all, before, name, after) => {
      const value = substitution(name);
      return value === undefined ? all : trimmed.has(name) ? value : before + value + after;
    });
    return { ...line, text };
  });
}
