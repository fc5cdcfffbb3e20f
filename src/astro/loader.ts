import { fileURLToPath } from "node:url";
import type { LoaderContext } from "astro/loaders";
import { z } from "zod";
import { createReloader, type LoadOptions, loadProject } from "../inputs/index.js";
import { entrySchema } from "../model/entry.js";
import type { Entry, Release } from "../model/index.js";
import { releaseSchema } from "../model/release.js";
import type { Site } from "../render/site/index.js";
import { isEntry } from "../render/site/outline/index.js";
import { registerSite } from "../render/site/registry.js";
import { ChangeloreError } from "../util/errors.js";
import { type Content, html } from "../view/html.js";
import { type CollectionSchema, collectionSchema } from "./collection-schema.js";
import { createSiteBuild } from "./site-build.js";
import { onInputChange } from "./watch.js";

/** Astro keeps a collection in no order, so each item has its place in the catalog. */
interface Positioned {
  position: number;
}

interface Collections {
  releases: Release & Positioned;
  entries: Entry & Positioned;
}

export interface LoaderOptions<Name extends keyof Collections = keyof Collections>
  extends Omit<LoadOptions, "cwd" | "out" | "base" | "site"> {
  collection: Name;
}

export interface ChangelogLoader<Data> {
  name: string;
  schema: CollectionSchema<Data>;
  load(context: LoaderContext): Promise<void>;
}

interface CollectionItem {
  id: string;
  data: Release | Entry;
  /** What Astro's `render()` gives. */
  content: Content;
}

const NO_PAGES = {
  mount: { root: "/", trailingSlash: true },
  hasPages: false,
  origin: null,
  feedPrefix: "",
  securityPolicy: null,
  layoutHasTitle: false,
};

/** A release as plain headings, paragraphs and notes, for a page with styles of its own. */
function releaseContent(release: Release, site: Site): Content {
  const advisories = site
    .advisoriesOf(release)
    .map((advisory) => html`<h3>${advisory.id}: ${advisory.title}</h3>${site.render(advisory, release)}`);
  return site
    .outline(release)
    .groups.map(({ id, title, parts }) => [
      title && html`<h2 id="${id}">${title}</h2>`,
      parts.map((part) => [
        part.title && html`<h3 id="${part.id}">${part.title}</h3>`,
        part.blocks.map((block) => (isEntry(block) ? site.cards.atHome(block) : site.render(block, release))),
      ]),
      id === "security" && advisories,
    ]);
}

const COLLECTIONS = {
  releases: {
    schema: releaseSchema.extend({ position: z.int() }),
    items: (site: Site): CollectionItem[] =>
      site.catalog.releases.map((data) => ({ id: data.path, data, content: releaseContent(data, site) })),
  },
  entries: {
    schema: entrySchema.extend({ position: z.int() }),
    items: (site: Site): CollectionItem[] =>
      site.catalog.entries.map((data) => ({ id: data.id, data, content: site.body(data) })),
  },
};

function storeItems(items: readonly CollectionItem[], { store, generateDigest }: LoaderContext): void {
  const gone = new Set(store.keys());
  for (const [position, { id, data: own, content }] of items.entries()) {
    const data = { ...own, position };
    const rendered = { html: html`${content}`.markup };
    gone.delete(id);
    // The store skips an item whose digest is unchanged.
    store.set({ id, data, rendered, digest: generateDigest({ data, rendered }) });
  }
  for (const id of gone) store.delete(id);
}

/** A content collection of releases, whose ids are their paths, or of entries. */
export function changelogLoader<Name extends keyof Collections>({
  collection,
  ...options
}: LoaderOptions<Name>): ChangelogLoader<Collections[Name]> {
  if (!Object.hasOwn(COLLECTIONS, collection)) {
    throw new ChangeloreError(
      `collection: expected "releases" or "entries", found ${JSON.stringify(collection)}.`,
    );
  }
  const { schema, items } = COLLECTIONS[collection];
  const reload = createReloader();
  let watched: readonly string[] = [];

  async function sync(context: LoaderContext): Promise<void> {
    const load = context.watcher ? reload : loadProject;
    const project = await load({ ...options, cwd: fileURLToPath(context.config.root) });
    const { site, messages } = createSiteBuild(project, {
      ...NO_PAGES,
      isDev: context.watcher !== undefined,
    });
    for (const message of messages) context.logger.info(message);
    watched = project.watch;
    registerSite([`collection ${context.collection}`], Promise.resolve(site));
    storeItems(items(site), context);
  }

  return {
    name: "changelore",
    schema: collectionSchema<Release | Entry>(schema) as CollectionSchema<Collections[Name]>,
    async load(context): Promise<void> {
      await sync(context);
      if (!context.watcher) return;
      onInputChange(
        context.watcher,
        () => watched,
        () => sync(context).catch((error) => context.logger.error(String(error))),
      );
    },
  };
}
