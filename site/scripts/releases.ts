import { type History, readHistory } from "#lib/query/history.js";
import { proseAnchor } from "#lib/view/addresses.js";
import { PATHS_FILE } from "#lib/view/card-files.js";
import { type Html, html, joined } from "#lib/view/html.js";
import { addresses, store } from "./context.ts";
import { fill } from "./dom.ts";

/** The releases, and links to their pages. */
export interface Releases extends History {
  /** A release that the inputs lack is named without a link. */
  link(id: string): Html;
  links(ids: readonly string[]): Html;
  /** The address of the paragraphs under these headings, on a release's page. */
  sectionAddress(id: string, section: readonly string[]): string;
}

export async function loadReleases(): Promise<Releases> {
  const [history, pairs] = await Promise.all([
    readHistory(store),
    store.read<[string, string][]>(PATHS_FILE),
  ]);
  const paths = new Map(pairs);
  const link: Releases["link"] = (id) =>
    history.byId.has(id) ? html`<a href="${addresses.release(paths.get(id) ?? id)}">${id}</a>` : html`${id}`;
  const sectionAddress: Releases["sectionAddress"] = (id, section) =>
    addresses.release(paths.get(id) ?? id, proseAnchor({ section }));
  return { ...history, link, sectionAddress, links: (ids) => joined(ids.map(link), ", ") };
}

/** Fills the suggestions of the version fields when one is first entered. They work as well without. */
export function suggestVersions(): void {
  addEventListener("focusin", async ({ target }) => {
    const list = target instanceof HTMLInputElement ? target.list : null;
    if (!list || list.options.length > 0) return;
    const history = await readHistory(store).catch(() => null);
    fill(
      list,
      history?.releases.map(({ id }) => html`<option value="${id}">`),
    );
  });
}
