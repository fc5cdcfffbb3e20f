/** Markup that is safe to put in a page. Only `html` and `trusted` make it, so plain strings are always escaped. */
export class Html {
  constructor(readonly markup: string) {}

  toString(): string {
    return this.markup;
  }
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** Control codes that XML forbids are dropped, so that the result is valid in feeds too. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it removes
const SPECIAL = /[&<>"'\u0000-\u0008\u000b\u000c\u000e-\u001f\ufffe\uffff]/g;
const ENTITIES = new Map([
  ["&", "&amp;"],
  ["<", "&lt;"],
  [">", "&gt;"],
  ['"', "&quot;"],
  ["'", "&#39;"],
]);

function escaped(text: string): string {
  // Most values have nothing to escape, and looking is much cheaper than replacing.
  return text.search(SPECIAL) < 0
    ? text
    : text.replace(SPECIAL, (character) => ENTITIES.get(character) ?? "");
}

/** HTML as the text of an XML element. It is a quarter smaller than with every tag escaped. */
export function characterData(markup: string): Html {
  const allowed = markup.replace(SPECIAL, (character) => (ENTITIES.has(character) ? character : ""));
  return new Html(`<![CDATA[${allowed.replaceAll("]]>", "]]&gt;")}]]>`);
}

function markupOf(content: Content): string {
  if (content === false || content === null || content === undefined) return "";
  if (typeof content !== "object") return escaped(String(content));
  // Inside another site, the pages and the integration each have their own copy of the class.
  if ("markup" in content) return content.markup;
  let markup = "";
  for (const item of content) markup += markupOf(item);
  return markup;
}

/** A template that escapes its values. `false`, `null` and `undefined` leave nothing; arrays are joined. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  let markup = parts[0] ?? "";
  for (let i = 0; i < values.length; i++) markup += markupOf(values[i]) + parts[i + 1];
  return new Html(markup);
}

/** Marks a string as markup: the sanitizer's output, or what `html` made at build time. */
export function trusted(markup: string): Html {
  return new Html(markup);
}

export function joined(items: readonly Content[], separator: string): Html {
  return new Html(items.map(markupOf).join(escaped(separator)));
}

/** The address if it is http or https, so that no `javascript:` or `data:` address becomes a link. */
export function webUrl(url: string | null | undefined): string | null {
  return url && /^https?:\/\//i.test(url) ? url : null;
}

/** A link to one of the site's own addresses, or the bare label where the site has no pages. */
export function link(label: Content, href: string, className?: string): Html {
  const style = className && html` class="${className}"`;
  return href === "" ? html`<span${style}>${label}</span>` : html`<a${style} href="${href}">${label}</a>`;
}

/** A link to an address that a changelog gave, or the bare label where there is no safe one. */
export function outsideLink(label: Content, url: string | null | undefined): Html {
  return webUrl(url) ? html`<a href="${url}">${label}</a>` : html`${label}`;
}
