import { within } from "../../markdown/nodes.js";
import type { Plain } from "../../markdown/plain.js";
import type { Entry, Reference } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { quote } from "../../util/quote.js";
import type { Report, State } from "../state.js";
import { type Atom, findAtoms, REF } from "./atoms.js";
import { authorOf, commitOf, referenceOf, repositoryInLabel } from "./references.js";
import { findTrailers, ISSUE_WORD, isFull, type Trailer } from "./trailers.js";

/** A plain text with all that it cites. */
export interface Cited extends Plain {
  atoms: Atom[];
  shape: string;
  trailers: Trailer[];
}

export type Credits = Pick<Entry, "prs" | "issues" | "authors" | "commits">;

const AFTER_ISSUE_WORD = new RegExp(String.raw`\b${ISSUE_WORD}:? ?\[?(?:${REF}(?:,? and |,? ?))*$`, "i");
const AFTER_PULL_WORD = /\b(?:PR|MR|pull(?: request)?) ?$/i;
const LOOK_BEHIND = 200;

/** A lone `@Override` or hash at the end of a sentence is part of the sentence, not a credit. */
function isLoneWord([trailer, second]: readonly Trailer[], atoms: readonly Atom[]): boolean {
  if (!trailer || second || trailer.start === 0) return false;
  const [only, another] = within(atoms, trailer);
  return !another && only?.start === trailer.start && only.type !== "ref" && only.url === undefined;
}

export function cite(plain: Plain): Cited {
  const { atoms, shape } = findAtoms(plain);
  const trailers = atoms.length > 0 ? findTrailers(shape, atoms) : [];
  return { ...plain, atoms, shape, trailers: isLoneWord(trailers, atoms) ? [] : trailers };
}

function isForeign(atom: Atom, { repository }: State): boolean {
  const named = repositoryInLabel(atom) ?? atom.target?.repository;
  if (named === undefined) return false;
  if (!repository) return repositoryInLabel(atom) !== undefined;
  // A repository that moves to another owner keeps its name.
  return named.split("/").at(-1)?.toLowerCase() !== repository.name.split("/").at(-1)?.toLowerCase();
}

/** Whether a number is that of a pull request, as far as the words and brackets around it tell. */
function isPull(atom: Atom, trailer: Trailer | undefined, { shape }: Cited, state: State): boolean {
  if (trailer && isFull(trailer)) return true;
  if (repositoryInLabel(atom) && isForeign(atom, state)) return false;
  if (atom.target?.type === "pull") return true;
  const before = shape.slice(Math.max(0, atom.start - LOOK_BEHIND), atom.start);
  if (AFTER_ISSUE_WORD.test(before) || /^issue/i.test(atom.label)) return false;
  if (AFTER_PULL_WORD.test(before) || /^\[?(?:!|PR|GH-)/.test(atom.label)) return true;
  // Generators link the trailer `(#1)` to /issues/1, which the forge redirects.
  if (atom.target) return trailer?.form === "group" && trailer.removable && shape[trailer.start] !== "[";
  return state.repository?.pullPath !== "-/merge_requests";
}

/** In a broken link such as `[#1],(…/pull/1)`, the label and the URL are the same pull request. */
function isLooseLabel(atom: Atom, trailer: Trailer, { atoms }: Cited): boolean {
  if (trailer.form !== "broken" || atom.url !== undefined) return false;
  return within(atoms, trailer).some(({ id, url }) => id === atom.id && url !== undefined);
}

/** A link around the whole note is its own pull request, even in another repository: the project may have moved. */
function isWholeNote({ type, start, end }: Atom, { text }: Cited): boolean {
  return type === "worded" && start === 0 && text.length - end <= 1;
}

function keyOf({ repository, number }: Reference): string {
  return `${repository}#${number}`;
}

function reportBroken({ text, trailers }: Cited, report: Report): void {
  for (const { start, end } of trailers.filter(({ form }) => form === "broken")) {
    report(
      "broken-trailer",
      `Found the trailer ${quote(text.slice(start, end))}; expected the form (#123, @login).`,
    );
  }
}

export function readCredits(cited: Cited, state: State, report: Report): Credits {
  const credits: Credits = { prs: [], issues: [], authors: [], commits: [] };
  const mentioned: Atom[] = [];
  if (state.dialect.fullTrailers) reportBroken(cited, report);
  for (const atom of cited.atoms) {
    const [trailer] = within(cited.trailers, atom);
    if (atom.type === "author") {
      if (trailer) credits.authors.push(authorOf(atom, state));
    } else if (atom.type === "commit") {
      if (trailer) credits.commits.push(commitOf(atom, state));
    } else if (!isPull(atom, trailer, cited, state)) {
      credits.issues.push(referenceOf(atom, false, state, report));
    } else if (!trailer) mentioned.push(atom);
    else if (!isLooseLabel(atom, trailer, cited)) credits.prs.push(referenceOf(atom, true, state, report));
  }
  // Where notes have no trailers, the sentence itself cites the pull request.
  if (credits.prs.length === 0 && state.dialect.inlinePullRequests) {
    const own = mentioned.filter((atom) => !isForeign(atom, state) || isWholeNote(atom, cited));
    credits.prs = own.map((atom) => referenceOf(atom, true, state, report));
  }
  return {
    prs: unique(credits.prs, keyOf),
    issues: unique(credits.issues, keyOf),
    authors: unique(credits.authors, ({ login }) => login.toLowerCase()),
    commits: unique(credits.commits, ({ sha }) => sha),
  };
}
