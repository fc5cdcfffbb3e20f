/** How the id of each database is written. `client-go-2023-0101` is a package name, not a Go advisory. */
const ID_FORMS = [
  String.raw`CVE-\d{4}-\d{4,}`,
  "GHSA(?:-[a-z0-9]{4}){3}",
  String.raw`(?<!-)GO-\d{4}-\d{4,}`,
  String.raw`RUSTSEC-\d{4}-\d{4,}`,
  String.raw`PYSEC-\d{4}-\d+`,
];

/** Matches one advisory id. It is for use inside another regular expression that ignores letter case. */
export const ADVISORY_ID = `(?:${ID_FORMS.join("|")})`;

const ANY_ID = new RegExp(String.raw`(?<![a-z\d])${ADVISORY_ID}(?![a-z\d])`, "gi");

/** An id as its database spells it: `CVE-2023-2728`, but `GHSA-qppj-fm5r-hxr3`. */
function normalize(id: string): string {
  return /^ghsa/i.test(id) ? `GHSA${id.slice(4).toLowerCase()}` : id.toUpperCase();
}

/** The CVE, GHSA, GO, RUSTSEC and PYSEC ids in a text, each once. Give it Markdown to find those in link targets too. */
export function findAdvisoryIds(text: string): string[] {
  return [...new Set(text.match(ANY_ID)?.map(normalize))];
}
