import type { Author, Entry, Reference } from "../../model/index.js";
import type { ParseState, Reporter } from "../state.js";
import type { NoteCitation } from "./citations.js";
import { absoluteUrl } from "./forge.js";

/**
 * Picks a number where a link's label and URL disagree. A typo nearly always drops or doubles digits, so the one that
 * is as long as the file's other numbers wins. On a tie, the URL wins.
 */
function likelierNumber(label: string, address: string, typical: number | undefined): string {
  if (!/^\d{1,9}$/.test(label)) return address;
  const length = typical === undefined ? Math.max(label.length, address.length) : String(typical).length;
  return Math.abs(label.length - length) < Math.abs(address.length - length) ? label : address;
}

function linkedReference(
  { id, url = "", target }: NoteCitation,
  state: ParseState,
  report: Reporter,
): Reference {
  const repository = target?.repository ?? state.repository?.name ?? null;
  if (!target) return { number: Number(id), repository, url };
  if (Number(id) === Number(target.id))
    return { number: Number(id), repository, url: absoluteUrl(url, state.repository) };
  const number = likelierNumber(id, target.id, state.typicalNumber());
  report(
    "label-url-mismatch",
    `Found the label #${id} on a link to number ${target.id}; expected the same number. Read as #${number}.`,
  );
  const mended = url.replace(new RegExp(`/${target.id}(?=$|[/#?])`), `/${number}`);
  return { number: Number(number), repository, url: absoluteUrl(mended, state.repository) };
}

/** The `owner/name` of a label such as `owner/name#1`. */
export function repositoryInLabel({ label }: NoteCitation): string | undefined {
  return /^([\w.-]+\/[\w.-]+)#/.exec(label)?.[1];
}

export function referenceOf(
  citation: NoteCitation,
  isPull: boolean,
  state: ParseState,
  report: Reporter,
): Reference {
  if (citation.url !== undefined) return linkedReference(citation, state, report);
  const home = state.repository;
  const repository = repositoryInLabel(citation) ?? home?.name ?? null;
  if (!home) return { number: Number(citation.id), repository, url: null };
  const issuePath = home.pullPath.startsWith("-/") ? "-/issues" : "issues";
  const url = `${home.origin}/${repository}/${isPull ? home.pullPath : issuePath}/${citation.id}`;
  return { number: Number(citation.id), repository, url };
}

export function authorOf({ id, url }: NoteCitation, { repository }: ParseState): Author {
  const path = id.endsWith("[bot]") ? `apps/${id.replace("[bot]", "")}` : id;
  return { login: id, url: url ?? (repository ? `${repository.origin}/${path}` : null) };
}

export function commitOf({ id, url }: NoteCitation, { repository }: ParseState): Entry["commits"][number] {
  return { sha: id, url: absoluteUrl(url ?? `../../commit/${id}`, repository) };
}
