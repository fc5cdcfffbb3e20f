// The headings of an upgrade guide that say which release their steps lead to.
import { PLATFORM } from "../../meaning/wording/kind-grammar.js";

export interface Upgrade {
  /** `2`, `2.1` or `2.1.0-rc.1`, without a `v` or an `.x`. */
  version: string;
  /** As in "Upgrading to 2.0", "Upgrading from 1.x", "2.0 migration guide" and "2.0". Steps `from` a version lead to whatever follows it. */
  form: "to" | "from" | "about" | "bare";
  /** It gives a name that may be another program's. */
  hasOtherName: boolean;
}

const MAX_LENGTH = 150;
const VERSION = String.raw`v?(?<version>\d{1,8}(?:\.\d+)*(?:[-.]?(?:alpha|beta|rc|next|pre|preview|dev)\.?\d*)?)(?:\.[x*y])*(?![\w-]|\.\w)`;
/** A lone number may count steps, so where no "to" or "from" precedes it, it needs a `v` or a dot. */
const SURE_VERSION = String.raw`(?=v\d|\d+\.[\dx])${VERSION}`;
const NAME = String.raw`(?:(?!(?:step|part|phase) )[a-z@][\w./@-]* ){0,3}`;
const UPGRADING = String.raw`(?:upgrad|migrat|updat|moving|porting|switching|breaking change)\w*`;
const TO = String.raw`(?:\bto |(?:[→⇒]|➡\W?|-+>|=>|(?<=\.x )[-–](?= v?\d+\.x)) ?)(?:(?:>=?|≥|\^) ?)?`;

export const UPGRADE_FORMS: readonly { form: Upgrade["form"]; pattern: RegExp; examples: string[] }[] = [
  {
    form: "to",
    pattern: new RegExp(
      String.raw`(?:^.*?${UPGRADING}|^(?:changes )?from |^${NAME}(?:v?\d(?!\d*\. )|\*)).*?${TO}${NAME}${VERSION}`,
    ),
    examples: [
      "UPGRADE FROM 1.14 TO 2.0",
      "Upgrading to >= 2.0",
      "v1.x -> v2.0",
      "`kiln@*` to `kiln@2.0`",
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
    pattern: new RegExp(String.raw`\((?=v)${VERSION}\+?\)$`),
    examples: ["The door opens left (v2.0)"],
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
    pattern: new RegExp(
      String.raw`^(?:(?:>=?|≥) ?)?(?:${NAME}(?=v\d|\d+\.[\dx])|(?!(?:step|part|phase) )[a-z]\S* )${VERSION}\+?(?:$|[:,]| [-–—(]| release$)`,
    ),
    examples: ["v2.0", "Version 2.0.x (2024-05-01)", "2.0 Release"],
  },
];

const PLAIN_WORD = new RegExp(
  `^(?:${UPGRADING}|how|from|to|in|for|of|and|or|the|your|apps?|guides?|not(?:ic)?es?|instructions|versions?|release|breaking|changes?|new|major|earlier|older|below|before|prior|pre-.*|v\\d.*)$`,
);
export const OTHER_PROGRAM = new RegExp(`^${PLATFORM}$`);
const TWO_VERSIONS = new RegExp(String.raw`[\d*].*${TO}`);

/** `isOwn` tells the project's own name, so that "Upgrading to Rails 7" counts in Rails' guide and in no plugin's. */
export function readUpgradeTitle(title: string, isOwn: (name: string) => boolean): Upgrade | undefined {
  if (title.length > MAX_LENGTH || /downgrad/i.test(title)) return undefined;
  const text = title
    .toLowerCase()
    .replace(/\d{4}-\d\d-\d\d|[`'"[\]]|\*\*|\{?#+(?:[\w-]*\})?/g, "")
    .replace(/^[^\p{L}\d>≥@]+/u, "")
    .replace(/\s+|(?<=\w)@(?=v?[\d*])/g, " ")
    .trim();
  for (const { form, pattern } of UPGRADE_FORMS) {
    const match = pattern.exec(text);
    const version = match?.groups?.version;
    if (!match || version === undefined) continue;
    const words =
      match[0].match(/(?<![^\s(])[a-z@][\w./@-]*/g)?.filter((word) => !PLAIN_WORD.test(word)) ?? [];
    const others = words.filter((word) => !isOwn(word));
    // "Oven 1.x to Oven 2.x" is the project's own upgrade, whatever its folder is called. "Migrating to OAuth 2.0" is not.
    const isStep =
      form === "to" && TWO_VERSIONS.test(match[0]) && !others.every((word) => OTHER_PROGRAM.test(word));
    const isOthers = others.length > 0 && !isStep && (form === "bare" || others.length === words.length);
    return isOthers ? undefined : { version, form, hasOtherName: others.length > 0 };
  }
  return undefined;
}
