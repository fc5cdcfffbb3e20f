import type { Entry, Note, Reference } from "../model/index.js";
import { UNCATEGORIZED } from "../model/kinds.js";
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

/**
 * Where a card stands. On its release's `page` it has an anchor. In a `list` it names its release. In a `timeline`
 * the headings above it do that. A heading may name a kind too, which the card does not repeat.
 */
export interface Setting {
  on: "page" | "list" | "timeline";
  underKind: string | null;
}

export interface Card {
  note: Note;
  /** All entries of its change, which tell what the sources state from what is inferred. */
  copies: readonly Entry[];
  body: Html;
  /** The shown copy. */
  here: Place;
  elsewhere: readonly Place[];
  setting: Setting;
  editUrl: string | null;
}

export interface CardContext {
  addresses: Addresses;
  labels: Labels;
  /** The repository whose PRs go by their number alone. */
  repository: string | null;
}

const WARNING_KINDS = new Set(["security", "removal", "deprecation"]);

/** Links to the notes of a kind, author, SIG or area. They repeat on thousands of cards, so each is rendered once. */
type Tags = Record<"kind" | "inferredKind" | "author" | "sig" | "area", (value: string) => Html>;

function createTags({ addresses, labels }: CardContext): Tags {
  const kindLink = (kind: string, label: string, style = ""): Html =>
    link(label, addresses.filter("kind", kind), `cl-kind ${kindClass(kind)}${style}`);
  return {
    kind: memoize((kind) => kindLink(kind, labels.kind(kind))),
    inferredKind: memoize((kind) =>
      kindLink(kind, labels.text("page.inferredMark", { mark: labels.kind(kind) }), " cl-inferred"),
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

/** One group of the row under a note, or nothing if it has no members. A single link is a group by itself. */
function item(members: readonly Content[], word?: (list: Html) => Content): Content {
  if (members.length === 0) return false;
  const list = joined(members, ", ");
  if (!word && members.length === 1 && list.markup.startsWith("<a")) return [list, " "];
  return html`<span>${word ? word(list) : list}</span> `;
}

function actionMark({ note, copies }: Card, labels: Labels): Content {
  if (!note.actionRequired) return false;
  const mark = labels.text("actionRequired");
  return copies.some((copy) => copy.actionRequired)
    ? html`<strong class="cl-badge cl-urgent">${mark}</strong> `
    : html`<strong class="cl-badge cl-urgent cl-inferred">${labels.text("page.inferredMark", { mark })}</strong> `;
}

function kindMarks({ note, copies, setting }: Card, labels: Labels, tags: Tags): Content {
  return note.kinds.map((kind) => {
    // "Uncategorized" only says that the source does not say.
    if (kind === UNCATEGORIZED) return false;
    const isStated = note.kind === kind || copies.some((copy) => copy.kind === kind);
    if (setting.underKind === kind && isStated) return false;
    if (setting.underKind === kind && setting.on === "timeline")
      return html`<span class="cl-kind ${kindClass(kind)} cl-inferred">${labels.text("page.inferred")}</span> `;
    // A timeline is for reading, so it shows of the other inferred kinds only those that warn.
    if (setting.on === "timeline" && !isStated && !WARNING_KINDS.has(kind)) return false;
    return [isStated ? tags.kind(kind) : tags.inferredKind(kind), " "];
  });
}

function marks(card: Card, { labels }: CardContext, tags: Tags): Content {
  const { note, here, setting } = card;
  return [
    setting.on === "list" && [link(here.label, here.href, "cl-version"), " "],
    actionMark(card, labels),
    note.notInFinal &&
      html`<span class="cl-badge" title="${labels.text("page.notInFinalHint")}">${labels.text("page.notInFinal")}</span> `,
    kindMarks(card, labels, tags),
  ];
}

function credits({ note, here, setting }: Card, context: CardContext, tags: Tags): Content {
  const { scope } = note;
  const { labels } = context;
  const showsScope =
    scope !== null &&
    !note.text.startsWith(scope) &&
    !(setting.on !== "list" && note.section.includes(scope));
  return [
    showsScope && item([scope]),
    item(references(here.prs, context)),
    item(references(note.issues, context), (list) => labels.html("page.issues", { list })),
    item(note.commits.map(({ sha, url }) => outsideLink(sha.slice(0, 7), url))),
    item(note.authors.map(({ login }) => tags.author(login))),
    item(note.sigs.map(tags.sig), (list) => [labels.group, " ", list]),
    item(note.areas.map(tags.area), (list) => labels.html("page.areas", { list })),
    item(note.links.map(({ type, label, url }) => outsideLink(type === "KEP" ? type : label || type, url))),
  ];
}

function alsoIn({ elsewhere }: Card, context: CardContext): Content {
  const places = elsewhere.map(({ label, href, prs }) => [
    link(label, href),
    prs.length > 0 && [" (", joined(references(prs, context), ", "), ")"],
  ]);
  return item(places, (list) => context.labels.html("page.alsoIn", { list }));
}

function tools({ note, here, setting, editUrl }: Card, { labels }: CardContext): Content {
  // A release moves down the timeline, so a link must lead to the release's own page.
  const address = setting.on === "page" ? `#${note.id}` : here.href;
  const links = [
    setting.on !== "list" &&
      html`<a href="${address}" aria-label="${labels.text("page.linkNote")}">${labels.text("page.link")}</a>`,
    editUrl !== null &&
      html`<a href="${editUrl}" aria-label="${labels.text("page.editNote")}">${labels.text("page.edit")}</a>`,
  ];
  return links.some(Boolean) && html`<span class="cl-tools">${links}</span>`;
}

/** Makes the function that draws a note as every page shows it. */
export function createCardRenderer(context: CardContext): (card: Card) => Html {
  const tags = createTags(context);
  return (card) => {
    const { note, body, setting } = card;
    const alarm = note.actionRequired
      ? " cl-is-urgent"
      : note.kinds.includes("security") && " cl-is-security";
    const anchor = setting.on === "page" && html` id="${note.id}"`;
    const meta = [
      marks(card, context, tags),
      credits(card, context, tags),
      alsoIn(card, context),
      tools(card, context),
    ];
    return html`<article class="changelore cl-entry${alarm}" data-entry="${note.id}"${anchor}><div class="cl-text">${body}</div><p class="cl-meta">${meta}</p></article>`;
  };
}
