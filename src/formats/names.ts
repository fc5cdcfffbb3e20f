/** What files and folders are usually called. Letter case never matters. */

const TEXT_ENDING = String.raw`(?:\.(?:md|markdown|txt|rst))?$`;

/** `CHANGELOG.md`, `Changes`, `CHANGELOG-1.2.md`; not a translation such as `CHANGELOG.zh-CN.md`. */
export const USUAL_NAME = new RegExp(
  String.raw`^(?:change-?logs?|changes|history)(?:[-_.]v?\d[\d.x]*)?${TEXT_ENDING}`,
  "i",
);

/** Taken only where no usual name is found, since beside a changelog these tend to repeat it. */
export const OTHER_NAME = new RegExp(`^(?:news|releases|release[-_]?notes)${TEXT_ENDING}`, "i");

/** The folders in which tools keep pending fragments. */
export const FRAGMENT_FOLDER =
  /^(?:changelog\.d|changes\.d|news\.d|\.changesets?|\.changelog|\.changes|newsfragments)$/i;

/** towncrier's fragments need no ending: `123.bugfix`, `+docs.misc.2`. A `1.png` is none. */
const BARE_FRAGMENT = String.raw`^(?:\d+|\+[^.]*)\.(?:[a-z]{5,}|bug|docs?|feat|fix|misc)(?:\.\d+)?$`;

/** A file that a folder gives when it is walked. */
export const READABLE_FILE = new RegExp(
  String.raw`^[^.]+$|\.(?:md|markdown|txt|rst|json|ya?ml)$|${BARE_FRAGMENT}`,
  "i",
);

/** A file that is read as Markdown only when it is named as an input. */
export const DATA_FILE = /\.(?:json|ya?ml)$/i;

const OTHER_DOCUMENTS = [
  "_?template",
  "agents",
  "authors",
  "cname",
  "code[-_]of[-_]conduct",
  "codeowners",
  "contributing",
  "contributors",
  "copying",
  "dockerfile",
  "governance",
  "how[-_]?to",
  "licen[cs]e(?:-[\\w.-]+)?",
  "maintainers",
  "makefile",
  "notice",
  "owners(?:_aliases)?",
  "[0_-]{0,5}readme",
  "security_contacts",
];

/** A document that lies beside changelogs and is none, in any language: `README.md`, `README.zh-CN.md`. */
export const OTHER_DOCUMENT = new RegExp(
  `^(?:${OTHER_DOCUMENTS.join("|")})(?:[._-][a-z]{2}(?:[-_][a-z]{2})?)?${TEXT_ENDING}`,
  "i",
);

/** A folder of other people's code. */
export const FOREIGN_FOLDER = /^(?:node_modules|bower_components|vendor|third[-_]party|site-packages)$/i;

/** The files that make their folder the root of a package. */
export const MANIFESTS = [
  "package.json",
  "Cargo.toml",
  "pyproject.toml",
  "setup.py",
  "go.mod",
  "composer.json",
  "pubspec.yaml",
  "mix.exs",
  "pom.xml",
  "Chart.yaml",
];

/** Where `add` writes. */
export const OWN_FRAGMENT_FOLDER = "changelog.d";
