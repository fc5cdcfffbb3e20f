// The sections and guides in which authors say what an upgrade takes.
import { isFlaggedTitle } from "./flags.js";

/** The title of a section in which authors say what an upgrade takes. */
export const UPGRADE_TITLE = {
  pattern:
    /^\W{0,4}(?:(?:important )?(?:upgrad(?:e|ing)|migration|compatibility) (?:notes?|notices?|considerations|implications|instructions|steps|checklist)(?: (?:from|for) v?\d.{0,30}|(?: [-–—]|:) .{1,80})?|(?:v?\d.{0,24} )?(?:upgrade|migration) guide|(?:instructions for )?(?:upgrading|migrating|migration|updating)(?: (?:from|to) (?:version )?v?\d.{0,30})?|notes? when upgrading|code changes required from v?\d\S*|major changes, deprecations,? and removals|(?:behaviou?r(?:al)?|compatibility) changes|changed behaviou?rs?|reasons? for (?:the )?major version(?: bump)?|(?:how to|what do I need to do to) (?:upgrade|migrate))\W{0,2}$/i,
  examples: [
    "Upgrade notes",
    "Upgrade considerations - changes affecting all projects",
    "Upgrading from 2.x to 3.0",
    "Migration instructions:",
    "Updating",
    "Migrating from version 3 to 4",
    "Note when upgrading:",
    "Code changes required from v0.9.0",
    "Major changes, deprecations and removals",
    "Behavioral Changes",
    "Compatibility changes",
    "Changed behaviour:",
    "Reason for major version bump",
    "What do I need to do to migrate?",
    "Upgrade considerations from v3 to v4",
    "1.x -> 2.0 Migration guide",
  ],
};

/** A major release may list no break, and leave them all to such a guide. */
export const GUIDE =
  /\b(?:migration|upgrade|upgrading) (?:guide|instructions)\b|(?<=\b(?:see|read) the \W?(?:\S+ )?|\b(?:full|detailed) )(?:migration|upgrade) notes\b|\bsee \[?(?:UPGRADING|UPGRADE|MIGRATING|MIGRATION)(?:_\w+)?(?:\.md|\.txt|[\])]| for\b)|\bguide (?:on|to|for) (?:migrating|upgrading) from\b|\b(?:see|check|read) (?:the )?\W?migrat\w+ (?:of [\w ]{1,30} )?from (?:versions? )?v?\d|\bmigrating to \S+ guide\b|\bsee \S{0,40}\d[-_]upgrade\.md\b/i;
/** Unlike a guide, such notes are written for minor releases too. */
export const UPGRADE_NOTES = /\b(?:see|read) \[?the \[?upgrade notes\b/i;
const SENDS_READER =
  /\b(?:see|read|follow|refer to|consult|check(?: out)?) (?:the |our )?\W?(?:\S+ (?:on |to |for )?)?\W?(?:upgrad|migrat|\S+-upgrade\.md)|\bthere(?:['’]s| is) an? (?:migration|upgrade) guide\b|\bthe (?:migration|upgrade) guide (?:\w+ ){0,3}(?:has|lists|explains|describes)\b/i;

/** Whether a note sends its reader to the guide. "Fix a typo in the migration guide" does not. */
export function pointsToGuide({ text }: { text: string }): boolean {
  return GUIDE.test(text) && SENDS_READER.test(text) && !/^(?:fix|doc)/i.test(text);
}

/** A guide may go on to show what is new or fixed, or where to get help. */
const ASIDE_TITLE =
  /^(?:what['’]s new(?: in v?\d[\d.x]*)?|(?:new )?features|added|(?:bug ?)?fixes|fixed|(?:need|getting) help|feedback)\W{0,2}$/i;
/** Among what is new, these may still ask for work. */
const CHANGE_TITLE = /chang|support|remov|requir|compat|drop|upgrad|migrat/i;

/** "Features" and "Added" may as well group the steps, so only these cover the titles below them. */
const NEWS_TITLE = /^(?:what['’]s new|new features)/i;

/** Whether a path of titles leads into a part that asks nothing of someone who upgrades. */
export function leavesUpgrade(titles: readonly string[]): boolean {
  if (ASIDE_TITLE.test(titles.at(-1) ?? "")) return true;
  const start = titles.findLastIndex((title) => NEWS_TITLE.test(title) && ASIDE_TITLE.test(title));
  const mayAsk = (title: string): boolean =>
    CHANGE_TITLE.test(title) || isFlaggedTitle(title) || UPGRADE_TITLE.pattern.test(title);
  return start >= 0 && !titles.slice(start + 1).some(mayAsk);
}

export function isUnderUpgradeTitle({ section }: { section: readonly string[] }): boolean {
  if (leavesUpgrade(section)) return false;
  return section.some((title) => UPGRADE_TITLE.pattern.test(title)) || isFlaggedTitle(section.at(-1) ?? "");
}

/** "See the upgrade guide for any breaking changes" does not say that there is one. */
export function onlyAllowsForBreaks(sentence: string): boolean {
  return /^\W{0,3}(?:please )?see (?:[^,;]|,(?= and )){1,400} for any breaking changes\W*$/i.test(sentence);
}

const API_TITLE =
  /^\W{0,4}(?:(?:major |important )?API changes(?: since \S+)?|changed API|changes (?:in|to) (?:the )?(?:v?\d\S* )?API)\W{0,2}$/i;
const ALTERS =
  /^(?!(?:add(?:ed|s)?|new|no|nothing)\b|deprecat|introduc|.*\b(?:will be|an optional)\b).*(?<![.#:])\b(?:renamed?|removed?|moved|replaced?|no longer|instead of|change[sd]? (?:its )?(?:name|signature)|now (?:raises|throws|returns|takes|requires|defaults))\b/i;

/** Whether a note under "API changes" alters what was there. Some projects have no other place for their breaks. */
export function altersApi({ section, text }: { section: readonly string[]; text: string }): boolean {
  return API_TITLE.test(section.at(-1) ?? "") && ALTERS.test(text);
}
