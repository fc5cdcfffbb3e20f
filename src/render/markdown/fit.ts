import type { Element, Root } from "hast";
import type { Labels } from "../../view/labels.js";
import { showAlert } from "./alerts.js";
import { highlight } from "./code.js";

/** Gives a link's address on the site, or null if it has none. */
export type ResolveLink = (url: string) => string | null;

/** A picture that a page may show. The size is known only of a local one. */
export interface Picture {
  src: string;
  width?: number;
  height?: number;
}

/** Gives the picture that a note's address stands for, or nothing if a page may not show it. */
export type FindPicture = (url: string) => Picture | undefined;

export interface PageContext {
  resolve: ResolveLink;
  findPicture: FindPicture;
  labels: Labels;
}

type Handler = (element: Element, context: PageContext, isInLink: boolean) => void;

const ABSOLUTE = /^(?:https?:\/\/|mailto:)/i;

function become(element: Element, tagName: string, properties: Element["properties"], text?: string): void {
  element.tagName = tagName;
  element.properties = properties;
  if (text !== undefined) element.children = [{ type: "text", value: text }];
}

const link: Handler = (element, { resolve }) => {
  const url = String(element.properties.href ?? "");
  const href = url && (resolve(url) || (ABSOLUTE.test(url) ? url : null));
  if (!href) become(element, "span", {});
  else become(element, "a", { href }, element.children.length === 0 ? url : undefined);
};

/** The author's `width`, if any, with the height that goes with it. */
function sizeOf({ width, height }: Picture, written: unknown): Element["properties"] {
  const shown = Number(written) > 0 ? Number(written) : width;
  return { width: shown, height: shown && width && height && Math.round((height * shown) / width) };
}

/** A picture that the page may not show becomes a link to itself. */
const image: Handler = (element, context, isInLink) => {
  const { src = "", width } = element.properties;
  const alt = String(element.properties.alt ?? "");
  const unnamed = context.labels.text("page.image");
  const picture = context.findPicture(String(src));
  if (picture) {
    const loading = { loading: "lazy", referrerPolicy: "no-referrer" };
    become(element, "img", { src: picture.src, alt: alt || unnamed, ...sizeOf(picture, width), ...loading });
  } else if (isInLink) {
    become(element, "span", {}, alt || unnamed);
  } else {
    become(element, "a", { href: src }, alt ? context.labels.text("page.namedImage", { alt }) : unnamed);
    link(element, context, isInLink);
  }
};

/** A heading inside a note is no part of the page's outline. */
const heading: Handler = (element) => become(element, "p", { className: ["cl-note-heading"] });

const checkbox: Handler = (element) => become(element, "span", {}, element.properties.checked ? "☑" : "☐");

/** A wide table scrolls, which the keyboard can do only if it takes the focus. */
const table: Handler = (element) => become(element, "table", { tabIndex: 0 });

const HANDLERS = new Map<string, Handler>([
  ["a", link],
  ["blockquote", (element, { labels }) => showAlert(element, labels)],
  ["code", highlight],
  ["img", image],
  ["input", checkbox],
  ["table", table],
  ...["h1", "h2", "h3", "h4", "h5", "h6"].map((name) => [name, heading] as const),
]);

/** Fits a sanitized note into a page that it shares with many others. */
export function fitIntoPage(parent: Root | Element, context: PageContext): void {
  for (const child of parent.children) {
    if (child.type !== "element") continue;
    delete child.properties.id;
    HANDLERS.get(child.tagName)?.(child, context, parent.type === "element" && parent.tagName === "a");
    fitIntoPage(child, context);
  }
}
