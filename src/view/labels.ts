import { SIG_LABELS, sigSlug } from "../dialects/kubernetes/sigs.js";
import { KIND_LABELS } from "../model/kinds.js";
import { once } from "../util/memoize.js";
import { segment } from "./addresses.js";
import { type Content, type Html, html } from "./html.js";
import type { StringKey } from "./strings/index.js";

/** A project's own words, as plain JSON that a page can hand to its script. */
export interface Vocabulary {
  lang: string;
  strings: Record<string, string>;
  kinds: [id: string, label: string][];
  /** What the project calls a SIG. */
  groupLabel: string;
  groupNames: readonly string[];
}

export interface Labels {
  lang: string;
  /** One of the strings in `strings/`, with its values filled in. */
  text(key: StringKey, values?: Record<string, string | number>): string;
  /** The same where a value is markup, such as a link. */
  html(key: StringKey, values?: Record<string, Content>): Html;
  /** `2025-07-15` as the language writes it. */
  date(day: string): string;
  group: string;
  kind(id: string): string;
  sig(slug: string): string;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function fromSlug(slug: string): string {
  return capitalised(slug).replaceAll("-", " ");
}

/** A string's own text and its values, in turn. */
function fillIn<V>(template: string, values: Record<string, V>): (string | V | undefined)[] {
  // Most strings have no value, and each card asks for several.
  if (!/[{|]/.test(template)) return [template];
  const forms = template.split("|");
  const form = (values.count === 1 ? forms[0] : forms.at(-1)) ?? "";
  return form.split(/\{(\w+)\}/).map((piece, index) => {
    const value = index % 2 === 0 ? piece : values[piece];
    return typeof value === "number" && piece === "count" ? formatNumber(value) : value;
  });
}

export function createLabels(vocabulary: Vocabulary): Labels {
  const kinds = new Map([...KIND_LABELS, ...vocabulary.kinds]);
  const sigs = new Map([
    ...SIG_LABELS,
    ...vocabulary.groupNames.map((name) => [sigSlug(name), name] as const),
  ]);
  const dates = once(
    () => new Intl.DateTimeFormat([vocabulary.lang, "en"], { dateStyle: "medium", timeZone: "UTC" }),
  );
  return {
    lang: vocabulary.lang,
    date: (day) => dates().format(new Date(day)),
    text: (key, values = {}) => fillIn(vocabulary.strings[key] ?? key, values).join(""),
    html: (key, values = {}) => html`${fillIn(vocabulary.strings[key] ?? key, values)}`,
    group: vocabulary.groupLabel,
    kind: (id) => kinds.get(id) ?? fromSlug(id),
    sig: (slug) => sigs.get(slug) ?? fromSlug(slug),
  };
}

/** The class that sets `--cl-kind`, the colour of a kind. */
export function kindClass(kind: string): string {
  return `cl-k-${segment(kind).replaceAll(".", "_")}`;
}

export function kindMark(kind: string, labels: Labels): Html {
  return html`<span class="cl-kind ${kindClass(kind)}">${labels.kind(kind)}</span>`;
}

/** A whole number with commas between thousands. `toLocaleString` is too slow for a long list of facets. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

/** `1 note`, `1,200 notes`. */
export function count(value: number, one: string, many = `${one}s`): string {
  return `${formatNumber(value)} ${value === 1 ? one : many}`;
}
