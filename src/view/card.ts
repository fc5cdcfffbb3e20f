import type { Note, Reference } from "../model/index.js";
import { memoize } from "../util/memoize.js";
import type { Addresses } from "./addresses.js";
import { type Content, type Html, html, joined, link, outsideLink } from "./html.js";
import { kindClass, type Labels } from "./labels.js";

/** Where one copy of a note stands. */
export interface Place {
  label: string;
  href: string;
  /** The PRs of that copy, where they are not the shown one's: a cherry-pick has its own. */
  prs: readonly Reference[];
}

export interface Card {
  note: Note;
  body: Html;
  /** The shown copy. */
  here: Place;
  elsewhere: readonly Place[];
  /** Whether the card is on the page of its own release. There it has an anchor; elsewhere it links to the release. */
  atHome: boolean;
  editUrl: string | null;
}

export interface CardContext {
  addresses: Addresses;
  labels: Labels;
  /** The repository whose PRs go by their number alone. */
  repository: string | null;
}

/** Links to the notes of a kind, author, SIG or area. They repeat on thousands of cards, so each is rendered once. */
type Tags = Record<"kind" | "author" | "sig" | "area", (value: string) => Html>;

function createTags({ addresses, labels }: CardContext): Tags {
  return {
    kind: memoize((kind) =>
      link(labels.kind(kind), addresses.filter("kind", kind), `cl-kind ${kindClass(kind)}`),
    ),
    author: memoize((login) => link(`@${login}`, addresses.filter("author", login))),
    sig: memoize((slug) => link(labels.sig(slug), addresses.sig(slug))),
    area: memoize((area) => link(area, addresses.filter("area", area))),
  };
}

function references(list: readonly Reference[], { repository }: CardContext): Html[] {
  const prefix = (pr: Reference): string => (pr.repository === repository ? "" : (pr.repository ?? ""));
  return list.map((pr) => outsideLink(`${prefix(pr)}#${pr.number}`, pr.url));
}

/** One group of the row under a note, or nothing if it has no members. */
function item(members: readonly Content[], lead?: string): Content {
  return members.length > 0 && html`<span>${lead}${joined(members, ", ")}</span> `;
}

function marks({ note, here, atHome }: Card, tags: Tags): Content {
  // "Uncategorized" only says that the source does not say.
  const kinds = note.kinds.filter((kind) => kind !== "uncategorized");
  return [
    !atHome && [link(here.label, here.href, "cl-version"), " "],
    note.actionRequired && html`<strong class="cl-badge cl-urgent">Action required</strong> `,
    note.notInFinal &&
      html`<span class="cl-badge" title="Only a pre-release has this note, so it may have been withdrawn">Not in the final notes</span> `,
    kinds.map((kind) => [tags.kind(kind), " "]),
  ];
}

function credits({ note, here, atHome }: Card, context: CardContext, tags: Tags): Content {
  const { scope } = note;
  const showsScope =
    scope !== null && !note.text.startsWith(scope) && !(atHome && note.section.includes(scope));
  return [
    showsScope && item([scope]),
    item(references(here.prs, context)),
    item(references(note.issues, context), "issue "),
    item(note.commits.map(({ sha, url }) => outsideLink(sha.slice(0, 7), url))),
    item(note.authors.map(({ login }) => tags.author(login))),
    item(note.sigs.map(tags.sig), `${context.labels.group} `),
    item(note.areas.map(tags.area), "area "),
    item(note.links.map(({ type, label, url }) => outsideLink(type === "KEP" ? type : label || type, url))),
  ];
}

function alsoIn({ elsewhere }: Card, context: CardContext): Content {
  const places = elsewhere.map(({ label, href, prs }) => [
    link(label, href),
    prs.length > 0 && [" (", joined(references(prs, context), ", "), ")"],
  ]);
  return item(places, "also in ");
}

function tools({ note, atHome, editUrl }: Card): Content {
  const links = [
    atHome && html`<a href="#${note.id}" aria-label="Link to this note">Link</a>`,
    editUrl !== null && html`<a href="${editUrl}" aria-label="Edit this note">Edit</a>`,
  ];
  return links.some(Boolean) && html`<span class="cl-tools">${links}</span>`;
}

/** Makes the function that draws a note as every page shows it. */
export function createCardRenderer(context: CardContext): (card: Card) => Html {
  const tags = createTags(context);
  return (card) => {
    const { note, body, atHome } = card;
    const alarm = note.actionRequired
      ? " cl-is-urgent"
      : note.kinds.includes("security") && " cl-is-security";
    const anchor = atHome && html` id="${note.id}"`;
    const meta = [marks(card, tags), credits(card, context, tags), alsoIn(card, context), tools(card)];
    return html`<article class="changelore cl-entry${alarm}" data-entry="${note.id}"${anchor}><div class="cl-text">${body}</div><p class="cl-meta">${meta}</p></article>`;
  };
}
