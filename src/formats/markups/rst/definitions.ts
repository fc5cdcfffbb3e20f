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
    const written = `${value} ${continuation(lines, index).replace(/^:[lr]?trim:$/, "")}`.trim();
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
