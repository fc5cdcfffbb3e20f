/** How the id of each database is written. `client-go-2023-0101` is a package name, not a Go advisory. */
const ID_FORMS = [
  String.raw`CVE-\d{4}-\d{4,}`,
  "GHSA(?:-[a-z0-9]{4}){3}",
  String.raw`(?<!-)GO-\d{4}-\d{4,}`,
  String.raw`RUSTSEC-\d{4}-\d{4,}`,
  String.raw`PYSEC-\d{4}-\d+`,
];

const ADVISORY_ID = `(?:${ID_FORMS.join("|")})`;

const ANY_ID = new RegExp(String.raw`(?<![a-z\d])${ADVISORY_ID}(?![a-z\d])`, "gi");

/** An id as its database spells it: `CVE-2023-2728`, but `GHSA-qppj-fm5r-hxr3`. */
function normalize(id: string): string {
  return /^ghsa/i.test(id) ? `GHSA${id.slice(4).toLowerCase()}` : id.toUpperCase();
}

/** The CVE, GHSA, GO, RUSTSEC and PYSEC ids in a text, each once. Give it Markdown to find those in link targets too. */
export function findAdvisoryIds(text: string): string[] {
  return [...new Set(text.match(ANY_ID)?.map(normalize))];
}

const HTML_COMMENT = /<!--.*?(?:-->|$)/gs;

/** The ids in some Markdown, its links, and the words that go with it. A hidden comment does not count. */
export function advisoryIdsIn(markdown: string, beside: readonly (string | null)[]): string[] {
  return findAdvisoryIds([markdown.replace(HTML_COMMENT, " "), ...beside].join("\n"));
}

interface NoteText {
  text: string;
  markdown: string;
  scope: string | null;
  section: readonly string[];
  cves: readonly string[];
}

/** A site asks for each entry's ids for its card, its search row, its feeds and its security pages. */
const idsOfNote = new WeakMap<NoteText, readonly string[]>();

/** The ids that a note names in its words, its links, its scope or a heading above it. */
export function advisoryIdsOf(note: NoteText): readonly string[] {
  const known = idsOfNote.get(note);
  if (known) return known;
  const { cves, text, markdown, scope, section } = note;
  const ids = [...new Set([...cves, ...advisoryIdsIn(markdown, [text, scope, ...section])])];
  idsOfNote.set(note, ids);
  return ids;
}

/** Ids with nothing but punctuation or "and" between them: `CVE-2024-0001 / GHSA-…`. */
const ID_LIST = String.raw`${ADVISORY_ID}(?:(?:[\s,;/&|()[\]]|and\b|aka\b){1,6}${ADVISORY_ID}){0,20}`;
const IDS_BEFORE_TITLE = new RegExp(String.raw`^[[(]?${ID_LIST}[\])]?(?:\s?[:–—-])?\s*`, "i");
const IDS_AFTER_TITLE = new RegExp(String.raw`[[(]${ID_LIST}[\])]$`, "i");
/** A sentence such as "Also known as GHSA-…" or "CVE ID: CVE-…", or an id that stands alone. */
const GIVES_OWN_ID = new RegExp(
  String.raw`\b(?:aka|alias(?:es)?|(?:known|tracked|published) as|assigned|advisory|id|identifier|see|details)\b|^\W*(?:CVE|GHSA)\W*:|^\W*(?:https?:\S*/)?${ADVISORY_ID}\W*(?:https?:\S*)?$`,
  "i",
);
/** A sentence such as "An incomplete fix for CVE-…". */
const REFERS_TO_ANOTHER =
  /\b(?:similar|relate[ds]|incomplete|fix (?:for|of)|unlike|differ\w*|distinct|separate|(?:an)?other|regression|previous|earlier|variant|follow-up|see also|not)\b/i;

/** Splits `CVE-2024-0001 (GHSA-…): A leak` into its leading ids and `A leak`. */
export function splitLeadingIds(heading: string): { ids: string[]; title: string } {
  const lead = IDS_BEFORE_TITLE.exec(heading)?.[0] ?? "";
  return { ids: findAdvisoryIds(lead), title: heading.slice(lead.length) };
}

/** Whether two ids are of different databases. Only such ids can name the same vulnerability. */
export function isOtherDatabase(id: string, other: string): boolean {
  return id.split("-")[0] !== other.split("-")[0];
}

/** The other ids that an advisory gives for itself, in its title or its text. */
export function aliasesOf({
  id,
  title,
  markdown,
}: {
  id: string;
  title: string;
  markdown: string;
}): string[] {
  const listed = [
    ...splitLeadingIds(`${id} ${title}`).ids,
    ...findAdvisoryIds(IDS_AFTER_TITLE.exec(title)?.[0] ?? ""),
  ];
  const sentences = markdown.replace(HTML_COMMENT, " ").split(/\n\n|\n(?=[-*[])|\.\s/);
  const stated = [title, ...sentences.filter((sentence) => GIVES_OWN_ID.test(sentence.trim()))]
    .filter((sentence) => !REFERS_TO_ANOTHER.test(sentence))
    .flatMap(findAdvisoryIds)
    .filter((other) => isOtherDatabase(id, other));
  return [...new Set([...listed, ...stated])].filter((other) => other !== id);
}

/**
 * changelore 0.1 read a `### GHSA-…` block as part of the CVE above it, and merged their version lists.
 * In a catalog that it exported, this finds the ids of such blocks.
 */
export function mergedIdsOf({ id, markdown }: { id: string; markdown: string }): string[] {
  const headings = markdown.replace(/^```.*?^```/gms, "").match(/(?<=^#{1,6} ).*/gm) ?? [];
  return headings.flatMap((heading) => splitLeadingIds(heading).ids).filter((other) => other !== id);
}
