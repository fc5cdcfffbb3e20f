import type { Entry, Note, Reference, Release } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { type CardContext, createCardRenderer, type Place, type Setting } from "../../view/card.js";
import type { Html } from "../../view/html.js";
import { releaseLabel } from "./lines.js";

interface CardSources extends CardContext {
  release(id: string | null): Release | null;
  /** The release that a pre-release led to. */
  finalOf(release: Release | null): Release | null;
  /** A change's entries, newest release first. */
  copies(change: string): readonly Entry[];
  note(shown: Entry): Note;
  body(entry: Entry): Html;
  editUrl(entry: Entry): string | null;
}

export interface Cards {
  /** An entry on its own release page, below a heading that may name a kind. */
  atHome(entry: Entry, underKind?: string | null): Html;
  /** An entry in a timeline, below its release and a heading that may name a kind. */
  inTimeline(entry: Entry, underKind: string | null): Html;
  /** The note that shows this entry, in a list of notes from many releases. */
  listed(entry: Entry): Html;
}

/** The PRs of these entries, each once, but for those that are `known`. */
function prsOf(entries: readonly Entry[], known: readonly Reference[] = []): Reference[] {
  const prs = [...known];
  for (const entry of entries) {
    for (const pr of entry.prs) {
      if (!prs.some(({ number, repository }) => number === pr.number && repository === pr.repository))
        prs.push(pr);
    }
  }
  return prs.slice(known.length);
}

export function createCards(context: CardSources): Cards {
  const { addresses, labels, release, finalOf, copies, note, body, editUrl } = context;
  const render = createCardRenderer(context);

  function place(entry: Entry, prs: readonly Reference[]): Place {
    const home = release(entry.release);
    const label = home ? releaseLabel(home, labels) : labels.text("page.noVersion");
    return { label, href: addresses.release(home?.path ?? null, entry.id), prs };
  }

  function card(entry: Entry, setting: Setting): Html {
    const byRelease = groupBy(copies(entry.change), (copy) => copy.release);
    const here = place(entry, prsOf([entry, ...(byRelease.get(entry.release) ?? [])]));
    const elsewhere: Place[] = [];
    for (const [id, entries] of byRelease) {
      // A final release stands for its own pre-releases.
      const final = finalOf(release(id));
      if (final && byRelease.has(final.id)) continue;
      if (id !== entry.release && entries[0]) elsewhere.push(place(entries[0], prsOf(entries, here.prs)));
    }
    return render({
      note: note(entry),
      copies: copies(entry.change),
      body: body(entry),
      here,
      elsewhere,
      setting,
      editUrl: editUrl(entry),
    });
  }

  return {
    atHome: (entry, underKind = null) => card(entry, { on: "page", underKind }),
    inTimeline: (entry, underKind) => card(entry, { on: "timeline", underKind }),
    listed: (entry) => card(entry, { on: "list", underKind: null }),
  };
}
