// debian/changelog, as deb-changelog(5) describes it.

import { link } from "../../markdown/inline.js";
import { quote } from "../../util/quote.js";
import type { MarkupProblem, Translation } from "./blocks.js";
import { type Line, readLines } from "./lines.js";
import { readReleases } from "./plain/index.js";
import type { Citation } from "./plain/inline.js";
import { SIGN_OFF } from "./plain/stamps.js";
import { type ReleaseLine, titleOf } from "./plain/title-line.js";

/** `kiln (1:2.0~rc1-1) unstable; urgency=medium`. */
export const DEBIAN_HEADER = /^\w[\w+.-]{0,100} \((\d[^()\s]{0,100})\)((?: +[\w+./-]{1,60}){1,9}) ?;/;
/** dpkg reads nothing below one of these. */
const END = /^(?:Old Changelog:|(?:;; )?Local variables:|vim:)/i;

const CITATIONS: Citation[] = [
  {
    pattern: String.raw`\b[Cc](?:loses|LOSES):\s{0,9}(?:[Bb]ug)?#?\s?\d+(?:,\s{0,9}(?:[Bb]ug)?#?\s?\d+){0,99}`,
    convert: (written) =>
      `Closes: ${written
        .match(/\d+/g)
        ?.map((bug) => link(`#${bug}`, `https://bugs.debian.org/${bug}`))
        .join(", ")}`,
  },
  {
    pattern: String.raw`\bLP:?\s?#\d+(?:,\s{0,9}#\d+){0,99}`,
    convert: (written) =>
      written
        .match(/\d+/g)
        ?.map((bug) => link(`LP#${bug}`, `https://launchpad.net/bugs/${bug}`))
        .join(", "),
  },
  // So large a number is Debian's bug, and no pull request in the package's repository.
  {
    pattern: String.raw`(?:\b[Bb]ug\s?|(?<![\w/&]))#\d{5,8}\b`,
    convert: (written) =>
      link(`Bug#${written.split("#")[1]}`, `https://bugs.debian.org/${written.split("#")[1]}`),
  },
];

export function translateDebian(text: string): Translation {
  const lines: Line[] = [];
  const releases: ReleaseLine[] = [];
  const problems: MarkupProblem[] = [];
  let isPending = false;
  for (const line of readLines(text)) {
    const isAtMargin = line.indent === 0 && line.text !== "";
    if (isAtMargin && END.test(line.text)) break;
    if (isAtMargin && line.text.startsWith("#")) continue;
    const [, version, distributions] = (isAtMargin && DEBIAN_HEADER.exec(line.text)) || [];
    const trailer = line.indent <= 1 || line.text !== "--" ? SIGN_OFF.exec(line.text) : null;
    const current = releases.at(-1);
    if (version) {
      isPending = distributions?.trim() === "UNRELEASED";
      const title = titleOf(version, isPending ? "unreleased" : "");
      if (title) releases.push({ index: lines.length, end: lines.length + 1, title });
    } else if (trailer) {
      if (current && !isPending)
        current.title = titleOf(current.title.version, trailer[1] ?? "") ?? current.title;
    } else if (isAtMargin && /^\S+ \(?\d/.test(line.text)) {
      const message = `Found ${quote(line.text)}; expected a header such as "name (1.2.0) unstable; urgency=medium". Its notes are read as part of the release above.`;
      problems.push({ rule: "doubtful-release", message, line: line.number });
    }
    lines.push(trailer ? { ...line, text: "" } : line);
  }
  return { blocks: readReleases(lines, releases, CITATIONS), problems, versionScheme: "debian" };
}
