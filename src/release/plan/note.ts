import { SIG_LABELS, sigSlug } from "../../dialects/kubernetes/sigs.js";
import { parseMarkdown } from "../../markdown/parser.js";
import type { Author, ParsedEntry, Reference } from "../../model/index.js";
import { type StatedField, writeStated } from "../../parse/entries/stated.js";
import type { ParseOptions } from "../../parse/index.js";
import type { NoteStyle } from "../style/notes.js";
import type { Place } from "../style/sections.js";
import { type Credit, link, PLAIN_TRAILER, type Pull } from "../style/trailers.js";

/** The ways to write a note, each for when the one before does not read back the same. */
export const MANNERS = ["own", "ungrouped", "plain", "bare"] as const;

export interface Attempt {
  /** In the file's own style; the same with no SIG suffix; with plain marks and trailer; or as words alone. */
  manner: (typeof MANNERS)[number];
  /** The fields that go into a comment. */
  stated: StatedField[];
}

export interface Writing {
  style: NoteStyle;
  options: ParseOptions;
  /** Whether the file's encoding has a character. */
  canHold(character: string): boolean;
}

export interface WrittenNote {
  lines: string[];
  definitions: string[];
}

const LOGIN = /^[\w-]{1,39}(?:\[bot\])?$/;
const DEFINITIONS = /\n\n(?:\[[^\]\n]+\]: .*(?:\n|$))+$/;

/** A note's Markdown ends in the definitions of its reference links. */
export function splitDefinitions(markdown: string): [words: string, definitions: string[]] {
  const [found = ""] = DEFINITIONS.exec(markdown) ?? [];
  return [markdown.slice(0, markdown.length - found.length), found.split("\n").filter(Boolean)];
}

export function writeNote(
  note: ParsedEntry,
  place: Place,
  { manner, stated }: Attempt,
  writing: Writing,
): WrittenNote {
  const { style, options, canHold } = writing;
  const [markdown, definitions] = splitDefinitions(note.markdown);
  const words = keepMarksAsText(markdown, note.text);
  const credit =
    manner === "bare" ? {} : creditOf(note, manner === "plain" ? PLAIN_TRAILER : style.trailer, writing);
  const before = manner === "bare" ? "" : `${credit.before ?? ""}${marksOf(note, place, manner, style)}`;
  const after = [
    credit.after,
    manner === "bare" ? "" : otherCredits(note, options),
    manner === "own" ? groupsOf(note, options) : "",
    stated.length > 0 ? ` ${writeStated(note, stated)}` : "",
  ].join("");
  const blocks = parseMarkdown(words, options).children;
  const opening = blocks[0]?.type === "paragraph" || before === "" ? before : `${before.trimEnd()}\n\n`;
  const closing = blocks.at(-1)?.type === "paragraph" || after === "" ? after : `\n\n${after.trimStart()}`;
  const text = `${opening}${words}${closing}`.replace(/\P{ASCII}/gu, (character) =>
    canHold(character) ? character : `&#${character.codePointAt(0)};`,
  );
  const margin = " ".repeat(style.bullet.length);
  return {
    lines: text.split("\n").map((line, index) => (index === 0 ? style.bullet + line : line && margin + line)),
    definitions: [...definitions, ...(credit.definitions ?? [])],
  };
}

/** A `*` or `1.` that was text would open a list once a bullet precedes it or a trailer follows it. */
function keepMarksAsText(markdown: string, text: string): string {
  const escaped = (mark: string): string => mark.replace(/\D/, "\\$&");
  return markdown
    .replace(/^(?:[-*+>]|#+|\d+[.)])(?=\s)/, (mark) => (text.startsWith(mark) ? escaped(mark) : mark))
    .replace(/(?<=\n)(?:[*+]|\d+[.)])$/, (mark) => (text.endsWith(mark) ? escaped(mark) : mark));
}

function marksOf(note: ParsedEntry, place: Place, manner: Attempt["manner"], style: NoteStyle): string {
  const kind = place.saysKind || manner === "plain" ? undefined : style.kindMarks.get(note.kind);
  const urgent = manner === "plain" ? "[ACTION REQUIRED] " : style.urgentMark;
  const showsScope = note.scope === null || note.text.startsWith(`${note.scope}: `);
  return [
    kind,
    note.actionRequired && !place.saysUrgent ? urgent : "",
    showsScope ? "" : `*(${note.scope})* `,
  ].join("");
}

function isInSentence({ number }: Reference, { markdown }: ParsedEntry): boolean {
  return new RegExp(String.raw`(?:#|GH-|/)${number}\b`).test(markdown);
}

function creditOf(note: ParsedEntry, form: NoteStyle["trailer"], { style, options }: Writing): Credit {
  const pulls = note.prs.map(({ number, url }): Pull => {
    const isAt = (address: string | undefined): boolean => url?.startsWith(address ?? " ") === true;
    const isForeign =
      url !== null && !isAt(options.repository && `${options.repository}/`) && !isAt(style.pullAddress);
    return { number, isForeign, url: style.pullAddress && !isForeign ? style.pullAddress + number : url };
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
  const isCited = authors.length === 0 && note.prs.every((pull) => isInSentence(pull, note));
  return isCited ? {} : form.write(pulls, authors);
}

function otherCredits(note: ParsedEntry, { repository }: ParseOptions): string {
  const issues = note.issues
    .filter((issue) => !isInSentence(issue, note))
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
