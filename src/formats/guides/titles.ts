// The headings of an upgrade guide that say which release their steps lead to.
import { PLATFORM } from "../../meaning/wording/kind-grammar.js";

export interface Upgrade {
  /** `2`, `2.1` or `2.1.0-rc.1`, without a `v` or an `.x`. */
  version: string;
  /** With `from`, the steps lead to whatever follows that version. */
  form: "to" | "from" | "about" | "bare";
  /** It gives a name that may be another program's. */
  isNamed: boolean;
}

const MAX_LENGTH = 150;
const VERSION = String.raw`v?(?<version>\d{1,8}(?:\.\d+)*(?:[-.]?(?:alpha|beta|rc)\.?\d*)?)(?:\.[x*y])*(?![\w-]|\.\w)`;
/** A lone number may count steps, so where no "to" or "from" precedes it, it needs a `v` or a dot. */
const SURE_VERSION = String.raw`(?=v\d|\d+\.[\dx])${VERSION}`;
const NAME = String.raw`(?:(?!(?:step|part|phase) )[a-z@][\w./@-]* ){0,3}`;
const UPGRADING = String.raw`(?:upgrad|migrat|updat|moving|porting|switching|breaking changes)\w*`;
const TO = String.raw`(?:\bto |(?:→|➡\W?|-+>|=>) ?)(?:(?:>=?|≥|\^) ?)?`;

export const UPGRADE_FORMS: readonly { form: Upgrade["form"]; pattern: RegExp; examples: string[] }[] = [
  {
    form: "to",
    pattern: new RegExp(
      String.raw`(?:^.*?${UPGRADING}|^(?:changes )?from |^${NAME}v?\d(?!\d*\. )).*?${TO}${NAME}${VERSION}`,
    ),
    examples: [
      "UPGRADE FROM 1.14 TO 2.0",
      "Upgrading to >= 2.0",
      "v1.x -> v2.0",
      "Upgrading To 2.0 From 1.x",
    ],
  },
  {
    form: "to",
    pattern: new RegExp(`^(?:${UPGRADING} )?from ${NAME}(?:< ?|pre-|before |prior to )${VERSION}`),
    examples: ["Upgrading from versions before 2.0"],
  },
  {
    form: "from",
    pattern: new RegExp(
      String.raw`^(?:${UPGRADING} (?:guide )?)?from (?:<= ?)?${NAME}${VERSION}(?: (?:or|and) (?:earlier|older|below))?[^\w+]*$`,
    ),
    examples: ["Upgrading from 2.0", "Migrating from Kiln v2.0 or earlier"],
  },
  {
    form: "about",
    pattern: new RegExp(
      String.raw`^${NAME}${VERSION}:? (?:(?:upgrad|migrat)\w+(?: guide| notes|\W*$)|breaking changes)`,
    ),
    examples: ["Kiln 2.0 Upgrade Guide", "v2.0 migration"],
  },
  {
    form: "about",
    pattern: new RegExp(String.raw`^${NAME}${UPGRADING}:? ${NAME}(?:- |\()?${SURE_VERSION}\W*$`),
    examples: ["Breaking changes in 2.0", "Migration guide (v2.0)"],
  },
  {
    form: "bare",
    pattern: new RegExp(String.raw`^(?:(?:>=?|≥) ?)?${NAME}${SURE_VERSION}\+?(?:$|:| [-–—(])`),
    examples: ["v2.0", "Version 2.0.x (2024-05-01)"],
  },
];

const PLAIN_WORD = new RegExp(
  `^(?:${UPGRADING}|how|from|to|in|for|of|and|or|the|your|apps?|guides?|notes|instructions|versions?|release|breaking|changes|earlier|older|below|before|prior|pre-.*|v\\d.*)$`,
);
const OTHER_PROGRAM = new RegExp(`^${PLATFORM}$`);

/** `isOwn` tells the project's own name, so that "Upgrading to Rails 7" counts in Rails' guide and in no plugin's. */
export function readUpgradeTitle(title: string, isOwn: (name: string) => boolean): Upgrade | undefined {
  if (title.length > MAX_LENGTH) return undefined;
  const text = title
    .toLowerCase()
    .replace(/\d{4}-\d\d-\d\d|[`[\]]|\*\*|\{?#+(?:[\w-]*\})?/g, "")
    .replace(/^[^\p{L}\d>≥@]+/u, "")
    .replace(/\s+/g, " ")
    .trim();
  for (const { form, pattern } of UPGRADE_FORMS) {
    const match = pattern.exec(text);
    const version = match?.groups?.version;
    if (!match || version === undefined) continue;
    const words = match[0].match(/(?<![^\s(])[a-z@][\w./@-]*/g) ?? [];
    const names = words.filter((word) => !PLAIN_WORD.test(word) && !isOwn(word));
    const isNamed = names.length > 0;
    const isOthers = isNamed && (form === "bare" || names.every((name) => OTHER_PROGRAM.test(name)));
    return isOthers ? undefined : { version, form, isNamed };
  }
  return undefined;
}

/** The version in a name such as `UPGRADE-5.0.md`, `migrating_to_5.md` or `UPGRADE_FROM_1.x.md`. */
export function upgradeInName(name: string): Upgrade | undefined {
  const [, from, version] = /(from[-_])?v?(\d+(?:\.\d+)*)\D*$/i.exec(name) ?? [];
  return version === undefined ? undefined : { version, form: from ? "from" : "to", isNamed: false };
}
