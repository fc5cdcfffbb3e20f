import { type Content, type Html, html } from "#lib/view/html.js";

/** The element with this `data-part`, which the page must have. */
export function part<T extends HTMLElement = HTMLElement>(name: string): T {
  const element = document.querySelector<T>(`[data-part="${name}"]`);
  if (!element) throw new Error(`The page has no part named ${name}`);
  return element;
}

/** This and `append` are the only places where a script writes markup. Plain strings are escaped. */
export function fill(element: Element, content: Content): void {
  element.innerHTML = html`${content}`.markup;
}

/** Adds elements to the end of another, and returns the last. */
export function append(parent: Element, elements: Html): Element {
  parent.insertAdjacentHTML("beforeend", elements.markup);
  return parent.lastElementChild ?? parent;
}

export function parameter(name: string): string {
  return new URLSearchParams(location.search).get(name) ?? "";
}

/** Storage can be switched off or full; the page then works without remembering. */
export function saveSetting(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {}
}

export function readSetting(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}
