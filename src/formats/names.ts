// What files and folders are usually called. Letter case never matters.

export const TEXT_ENDING = /\.(?:md|markdown|txt|rst)$/i;
/** A name with one of those endings or with none, or the page of one release, as `1.2.0` or `v1.2.0.mdx`. */
export const TEXT_FILE = new RegExp(
  String.raw`^[^.]+$|${TEXT_ENDING.source}|^v?\d+(?:\.\d+)+(?:\.mdx|\.adoc)?$`,
  "i",
);
const ENDING = `(?:${TEXT_ENDING.source}|$)`;

/** `CHANGELOG.md`, `changelog.mdx`, `Changes`, `History.rdoc`, `CHANGELOG-1.2.md`; not a translation such as `CHANGELOG.zh-CN.md`. */
export const CHANGELOG_NAME = new RegExp(
  String.raw`^(?:change-?logs?|changes|history)(?:[-_.]v?\d[\d.x]*)?(?:\.(?:mdx|rdoc)$|${ENDING})`,
  "i",
);

/** Taken only where no usual name is found, since beside a changelog these tend to repeat it. */
export const FALLBACK_CHANGELOG_NAME = new RegExp(
  `^(?:news|releases|(?:00-)?release[-_]?notes)${ENDING}`,
  "i",
);

/** The last to be tried: `VERSION_HISTORY.md`, `KilnChangeLog.md`, `whatsnew.rst`. */
export const RARE_CHANGELOG_NAME = new RegExp(
  `^(?:(?:version|release)[-_]?history|whats[-_]?new|(?:[a-z]+change|change_)log)${TEXT_ENDING.source}`,
  "i",
);

/** `CHANGELOG.old.md`, `CHANGELOG-full.md`, `CHANGELOG.pre-v2.0.0.md`. It may repeat the changelog. */
export const ARCHIVE_NAME = new RegExp(
  String.raw`^(?:change-?log|changes|history|news)[-_.](?:old|archived?|legacy|unsupported|full|(?:pre|before|until|up[-_]to)[-_]?v?\d[\d.x]*)${ENDING}`,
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
  "(?:v?\\d[\\d.]*[-_])?(?:release[-_])?team",
  "owners(?:_aliases)?",
  "[0_-]{0,5}readme",
  "security_contacts",
];

/** A document that is no changelog but may lie beside them, in any language: `README.md`, `README.zh-CN.md`. */
export const OTHER_DOCUMENT = new RegExp(
  `^(?:${OTHER_DOCUMENTS.join("|")})(?:[._-][a-z]{2}(?:[-_][a-z]{2})?)?${ENDING}`,
  "i",
);

export const DOCS_FOLDER = /^(?:docs?|documentation)$/i;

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

/** A release's page in the docs, with its version: `1.2.0.rst`, `1.2.0-notes.rst`, `whatsnew-1.2.md`. */
export const RELEASE_PAGE =
  /^(?:[a-z]+[-_])?v?(\d+(?:\.\d+)+)(?:[-_]notes)?\.(?:mdx?|markdown|rst|txt|adoc)$/i;
