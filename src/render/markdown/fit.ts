import type { Element, Root } from "hast";
import { visit } from "unist-util-visit";

/** Gives a link's address on the site, or null if it has none. */
export type ResolveLink = (url: string) => string | null;

type Handler = (element: Element, resolve: ResolveLink) => void;

const ABSOLUTE = /^(?:https?:\/\/|mailto:)/i;

function become(element: Element, tagName: string, properties: Element["properties"], text?: string): void {
  element.tagName = tagName;
  element.properties = properties;
  if (text !== undefined) element.children = [{ type: "text", value: text }];
}

const link: Handler = (element, resolve) => {
  const url = String(element.properties.href ?? "");
  const href = url && (resolve(url) || (ABSOLUTE.test(url) ? url : null));
  if (!href) become(element, "span", {});
  else become(element, "a", { href }, element.children.length === 0 ? url : undefined);
};

/** A page makes no outside request, so a picture becomes a link to itself. */
const image: Handler = (element, resolve) => {
  const { src, alt } = element.properties;
  become(element, "a", { href: src }, alt ? `Image: ${alt}` : "Image");
  link(element, resolve);
};

/** A heading inside a note is no part of the page's outline. */
const heading: Handler = (element) => become(element, "p", { className: ["cl-note-heading"] });

const checkbox: Handler = (element) => become(element, "span", {}, element.properties.checked ? "☑" : "☐");

/** A wide table scrolls, which the keyboard can do only if it takes the focus. */
const table: Handler = (element) => become(element, "table", { tabIndex: 0 });

const HANDLERS = new Map<string, Handler>([
  ["a", link],
  ["img", image],
  ["input", checkbox],
  ["table", table],
  ...["h1", "h2", "h3", "h4", "h5", "h6"].map((name) => [name, heading] as const),
]);

/** Fits a sanitized note into a page that it shares with many others. */
export function fitIntoPage(tree: Root, resolve: ResolveLink): void {
  visit(tree, "element", (element, _index, parent) => {
    delete element.properties.id;
    if (element.tagName === "img" && parent?.type === "element" && parent.tagName === "a") {
      become(element, "span", {}, String(element.properties.alt || "Image"));
    }
    HANDLERS.get(element.tagName)?.(element, resolve);
  });
}
