// Writes one note as a bullet, with its marks before the words and its trailer after them.
import { SIG_LABELS, sigSlug } from "../../dialects/kubernetes/sigs.js";
import type { Author, ParsedEntry } from "../../model/index.js";
import { type HiddenField, writeHiddenFields } from "../../parse/entries/hidden-fields.js";
import type { ParseOptions } from "../../parse/index.js";
import type { Layout } from "../../parse/layout.js";
import type { NoteStyle } from "../style/notes.js";
import type { PendingNote, Placement, SectionHeading } from "../style/sections.js";
import { type CreditText, link, PLAIN_TRAILER, type PullLink, type TrailerForm } from "../style/trailers.js";
import type { Line } from "./lines.js";
import type { NoteText } from "./references.js";

/** The ways to write a note. The next is tried when one does not read back the same. */
export const NOTE_FORMATS = ["file-style", "plain-marks", "words-only", "shielded-words"] as const;

/** A space that Markdown keeps and no reader sees. After it, the `#12` of "#12 works again" is no leading credit. */
const SHIELD = "&#32;";

/** A note on its way into the changelog. */
export interface NoteDraft extends NoteText {
  placement: Placement;
  format: (typeof NOTE_FORMATS)[number];
  /** The fields that the format fails to show, and that go into an invisible tag. */
  hidden: HiddenField[];
}

export interface PlacedNote {
  path: readonly SectionHeading[];
  lines: Line[];
  /** The link definitions that it needs. */
  definitions: readonly string[];
}

export interface NoteOptions {
  style: NoteStyle;
  options: Layout["excerptOptions"];
  /** Whether the file's encoding has a character. */
  canHold(character: string): boolean;
  /** Whether a new link definition may take this label. */
  canDefine(label: string, url: string | null): boolean;
}

const PULLS_PATH = /(?<=\/)(?:pulls?|merge_requests|pull-requests)\/$/;
const LOGIN = /^[\w-]{1,39}(?:\[bot\])?$/;

export function writeNote(draft: NoteDraft, noteOptions: NoteOptions): PlacedNote {
  const { note, format, hidden } = draft;
  const { style, options, canHold } = noteOptions;
  const isBare = format === "words-only" || format === "shielded-words";
  const shield = format === "shielded-words" ? SHIELD : "";
  const credit = isBare
    ? {}
    : creditOf(note, format === "plain-marks" ? PLAIN_TRAILER : style.trailer, noteOptions);
  const before = isBare ? shield : `${credit.before ?? ""}${marksOf(draft, style)}`;
  const after = [
    credit.after,
    isBare ? "" : otherCredits(note, options),
    format === "file-style" ? groupsOf(note, options) : "",
    hidden.length > 0 ? ` ${writeHiddenFields(note, hidden)}` : "",
  ].join("");
  const opening = draft.startsWithParagraph || before === "" ? before : `${before.trimEnd()}\n\n`;
  const closing = draft.endsWithParagraph || after === "" ? after : `\n\n${after.trimStart()}`;
  const encode = (text: string): string =>
    text.replace(/\P{ASCII}/gu, (character) =>
      canHold(character) ? character : `&#${character.codePointAt(0)};`,
    );
  const margin = " ".repeat(style.bullet.length);
  return {
    path: draft.placement.path,
    lines: encode(opening + keepMarksAsText(draft.words, note.text) + closing)
      .split("\n")
      .map((line, index) => ({ text: index === 0 ? style.bullet + line : line && margin + line })),
    definitions: [...draft.definitions, ...(credit.definitions ?? [])].map(encode),
  };
}

/** Escapes a `*` or `1.` that was plain text, but would start a list after a bullet or before a trailer. */
function keepMarksAsText(markdown: string, text: string): string {
  const escaped = (mark: string): string => mark.replace(/\D/, "\\$&");
  return markdown
    .replace(/^(?:[-*+>]|#+|\d+[.)])(?=\s)/, (mark) => (text.startsWith(mark) ? escaped(mark) : mark))
    .replace(/(?<=\n)(?:[*+]|\d+[.)])$/, (mark) => (text.endsWith(mark) ? escaped(mark) : mark));
}

function marksOf({ note, placement, format }: NoteDraft, style: NoteStyle): string {
  const isPlain = format === "plain-marks";
  const isInText = [`${note.scope}: `, `[${note.scope}] `].some((start) => note.text.startsWith(start));
  const scope = isInText ? null : note.scope;
  const kind = placement.showsKind || isPlain ? undefined : style.kindMark(note, scope);
  const actionRequired = isPlain ? "[ACTION REQUIRED] " : style.actionRequiredMark;
  return [
    kind?.text,
    note.actionRequired && !placement.showsActionRequired ? actionRequired : "",
    scope === null || kind?.showsScope ? "" : `*(${scope})* `,
  ].join("");
}

function isInSentence(number: number, { markdown }: ParsedEntry): boolean {
  return new RegExp(String.raw`(?:#|GH-|/)${number}\b`).test(markdown);
}

function creditOf(
  note: PendingNote,
  form: TrailerForm,
  { style, options, canDefine }: NoteOptions,
): CreditText {
  // An `issue_format` such as `[#{issue}]: https://…` is a link definition. It is written as an inline link.
  const issueFormat = note.folder?.issueFormat?.replace(/^(\[[^[\]]*\]): *(\S+)$/, "$1($2)");
  const isIssue = (number: number): boolean => note.issueNumbers?.includes(number) === true;
  const pulls = note.prs.map(({ number, url: own }): PullLink => {
    const isAt = (address: string | undefined): boolean => own?.startsWith(address ?? " ") === true;
    const isForeign =
      own !== null && !isAt(options.repository && `${options.repository}/`) && !isAt(style.pullAddress);
    const address = isIssue(number) ? style.pullAddress?.replace(PULLS_PATH, "issues/") : style.pullAddress;
    const url = address && !isForeign ? address + number : own;
    const issue = issueFormat?.replaceAll("{issue}", String(number));
    const formatted = !isForeign || issue?.includes(own ?? "") ? issue : undefined;
    return { number, url, isForeign, formatted, canDefine: !formatted && canDefine(`#${number}`, url) };
  });
  const [origin] = /^https?:\/\/[^/]+\//.exec(style.pullAddress ?? "") ?? [];
  const authors = note.authors
    .filter(({ login }) => LOGIN.test(login))
    .map(
      ({ login, url }): Author => ({
        login,
        url: url ?? (origin ? origin + login.replace(/^(.*)\[bot\]/, "apps/$1") : null),
      }),
    );
  // A sentence that cites its pull request needs no trailer to say so again.
  const isCited = ({ number, isForeign }: PullLink): boolean =>
    options.dialect.inlinePullRequests && !(isForeign && options.repository) && isInSentence(number, note);
  if (authors.length === 0 && pulls.every(isCited)) return {};
  const isWrongForm = form.isForPullsOnly && pulls.some(({ number }) => isIssue(number));
  return (isWrongForm ? PLAIN_TRAILER : form).write(pulls, authors);
}

function otherCredits(note: ParsedEntry, { repository }: ParseOptions): string {
  const issues = note.issues
    .filter(({ number }) => !isInSentence(number, note))
    .map(({ number, url }) => `issue ${link(`#${number}`, url?.startsWith(`${repository}/`) ? null : url)}`);
  const commits = note.commits
    .filter(({ sha }) => !note.markdown.includes(sha))
    .map(({ sha, url }) => link(sha, url));
  return [...issues, ...commits].map((credit) => ` (${credit})`).join("");
}

/** `[SIG Apps, Node and Storage]` */
function groupsOf({ sigs }: ParsedEntry, { groups }: ParseOptions): string {
  if (sigs.length === 0) return "";
  const labels = groups ? new Map(groups.names.map((name) => [sigSlug(name), name])) : SIG_LABELS;
  const names = sigs.map((slug) => labels.get(slug) ?? slug);
  const list = [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");
  return ` [${groups?.label ?? "SIG"} ${list}]`;
}
