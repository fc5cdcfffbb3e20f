import type { Root } from "mdast";
import type { Catalog, Entry, Release, Source } from "../../model/index.js";
import { type PlacedStatement, readStatements } from "../../query/build/answers/statements.js";
import { createNoteIndex, type NoteIndex } from "../../query/notes.js";
import { memoryStore, type Store, type StoreFiles } from "../../query/store.js";
import { advisoryIdsOf } from "../../util/advisory-ids.js";
import { append, groupBy, unique } from "../../util/collections.js";
import { isStoredName } from "../../util/file-names.js";
import { memoize, once } from "../../util/memoize.js";
import { createMemory, type Memory } from "../../util/memory.js";
import { type Addresses, createAddresses, NO_ADDRESSES } from "../../view/addresses.js";
import type { Html } from "../../view/html.js";
import { capitalised, createLabels, type Labels } from "../../view/labels.js";
import { createMarkdownRenderer, type NamedLink } from "../markdown/index.js";
import { type Cards, createCards } from "./cards.js";
import { dataFiles, scriptContext } from "./data.js";
import { createLinkResolver } from "./links.js";
import { mentionsIn } from "./mentions.js";
import { type Outline, outlineOf } from "./outline/index.js";
import { createPictureFinder } from "./pictures.js";
import { indexReleases, type ReleaseIndex } from "./releases.js";
import { mainRepository } from "./repository.js";
import type { SiteSettings } from "./settings.js";

interface Text {
  markdown: string;
  source: Source;
}

/** A catalog arranged for pages. */
export interface Site extends ReleaseIndex {
  catalog: Catalog;
  settings: SiteSettings;
  title: string;
  description: string;
  addresses: Addresses;
  labels: Labels;
  notes: NoteIndex;
  cards: Cards;
  /** All that the notes and the prose say of things. */
  statements(): readonly PlacedStatement[];
  memory: Memory;
  /** The entries of each SIG, newest release first. */
  sigs: Map<string, Entry[]>;
  /** The files that the scripts load, and the same as a store for the pages. */
  data(): StoreFiles;
  store: Store;
  /** What a page tells its script, as JSON in a `<template>`. */
  scriptContext: Html;
  /** Whether it requires action. As in a search, it also does by its wording, or if another release's copy does. */
  isUrgent(entry: Entry): boolean;
  outline(release: Release | null): Outline;
  /** Any Markdown of the catalog as HTML, with its links pointed at the site's own pages. */
  render(text: Text, release: Release | null): Html;
  /** Where the relative links of a text lead. */
  linkResolver: ReturnType<typeof createLinkResolver>;
  /** An entry's text as HTML, with its advisory ids and topics linked. */
  body(entry: Entry): Html;
  /** An address of the site, made absolute where the origin is known. */
  absolute(address: string): string;
}

function titleOf(repository: string | undefined, labels: Labels): string {
  const name = repository?.split("/").at(-1);
  return name ? labels.text("page.namedTitle", { name: capitalised(name) }) : labels.text("page.title");
}

function editAddress(template: string, { file, line }: Source): string {
  const path = file.split("/").map(encodeURIComponent).join("/");
  return template.replaceAll("{line}", String(line)).replaceAll("{file}", () => path);
}

function entriesBySig(newestFirst: readonly Entry[], notes: NoteIndex): Map<string, Entry[]> {
  const sigs = new Map<string, Entry[]>();
  for (const entry of newestFirst) {
    // A note that an editor rewrote often lacks the SIGs that another copy of the note has.
    const slugs = unique(notes.copies(entry.change).flatMap((copy) => copy.sigs));
    for (const slug of slugs) append(sigs, slug, entry);
  }
  return sigs;
}

export function createSite(
  catalog: Catalog,
  settings: SiteSettings,
  parse: (markdown: string) => Root,
  memory: Memory = createMemory(),
): Site {
  const addresses = settings.hasPages ? createAddresses(settings.mount) : NO_ADDRESSES;
  const labels = createLabels(settings.vocabulary);
  const notes = createNoteIndex(catalog);
  const repository = mainRepository(catalog.entries);
  const index = indexReleases(catalog);

  function isUrgent({ actionRequired, change, release }: Entry): boolean {
    const copies = notes.copies(change);
    // Kubernetes prints an urgent note again under its kind, and that second copy stays there.
    if (copies.some((copy) => copy.actionRequired && copy.release === release)) return actionRequired;
    return actionRequired || copies.some((copy) => copy.actionRequired || copy.inferredActionRequired);
  }

  const outline = memoize((release: Release | null) => {
    const hasAdvisories = index.advisoriesOf(release).length > 0;
    return outlineOf(release, index.entriesOf(release), { labels, hasAdvisories, isUrgent });
  });

  const markdown = createMarkdownRenderer(parse, settings.vocabulary, memory);
  const picturesOf = createPictureFinder(settings.pictures);
  // Files may come from several repositories, and a link in one of them belongs to its own.
  const byFile = groupBy(catalog.entries, ({ source }) => source.file);
  const repositoryUrl = memoize((file: string) => mainRepository(byFile.get(file) ?? [])?.url ?? null);
  const resolver = createLinkResolver({ releases: catalog.releases, addresses, repositoryUrl, outline });
  const render = ({ markdown: text, source }: Text, release: Release | null, names: NamedLink[] = []): Html =>
    markdown(
      text,
      resolver(release, source),
      [...names, ...mentionsIn(text, repositoryUrl(source.file))],
      picturesOf(source.file),
    );
  const body = memoize((entry: Entry) =>
    render(entry, index.release(entry.release), [
      ...advisoryIdsOf(entry).map((name) => ({ name, href: addresses.advisory(name) })),
      ...entry.topics.map(({ name }) => ({ name, href: addresses.topic(name) })),
    ]),
  );

  const cards = createCards({
    ...notes,
    addresses,
    labels,
    repository: repository?.name ?? null,
    release: index.release,
    finalOf: index.finalOf,
    body,
    editUrl: ({ source }) =>
      settings.editUrl && !isStoredName(source.file) ? editAddress(settings.editUrl, source) : null,
  });
  const statements = once(() => readStatements(catalog, memory));
  const data = once(() => dataFiles({ catalog, notes, statements, cards, settings }));
  const store = once(() => memoryStore(data()));
  const title = settings.title ?? titleOf(index.packages.size > 1 ? undefined : repository?.name, labels);
  return {
    ...index,
    catalog,
    settings,
    title,
    description: settings.description ?? labels.text("page.description", { title }),
    addresses,
    labels,
    notes,
    cards,
    statements,
    memory,
    sigs: entriesBySig([...catalog.releases, null].flatMap(index.entriesOf), notes),
    data,
    store: { read: (name) => store().read(name) },
    scriptContext: scriptContext(settings),
    isUrgent,
    outline,
    render,
    linkResolver: resolver,
    body,
    absolute: (address) => (settings.origin ?? "") + address,
  };
}
