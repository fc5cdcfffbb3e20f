import { URGENT_REMINDER } from "../../../dialects/kubernetes/sections.js";
import {
  asksForAction,
  breakAnnouncedIn,
  flaggedIn,
  GUIDE,
  isNarrative,
  isUnderUpgradeTitle,
  kindsInWords,
  mayAskForAction,
  onlyAllowsForBreaks,
  readText,
  type Statement,
  statementsOf,
  UPGRADE_NOTES,
} from "../../../meaning/index.js";
import type { Prose, Release } from "../../../model/index.js";
import { groupBy, unique } from "../../../util/collections.js";
import { fingerprint } from "../../../util/hash.js";
import { isPatch } from "../../../versions/branches.js";
import { mayBreak } from "../../../versions/version.js";
import type { StoredWarning } from "../../answer-format.js";

const WARNING_TITLE = /\b(?:remov|deprecat|breaking|(?:migration|upgrade) guide)/i;
/** Shorter text is usually "None." or the line that introduces a list. */
const MIN_LENGTH = 80;
/** Three words or more that do not lead in. */
const SHORT_SENTENCE = /^(?:\S+\s+){2,}\S*[^:\s]$/;
const REASSURES =
  /\b(?:no(?! longer)|none|nothing|anything|n\/a|todo|drop-in|additive|seamless(?:ly)?|just|not (?:any|needed|required|necessary)|(?:is|are|remains?) (?:fully )?(?:backwards?[ -])?compatible)\b/i;
/** In a guide, whatever does not say so is a step. */
const NOTHING_TO_DO =
  /^\W*(?:none|nothing(?: to do)?|n\/a)\W*$|\bno (?:\w+ ){0,2}(?:changes?|actions?|steps)\b|(?<!not an? )\bdrop-in\b|\bis (?:fully )?backwards?[ -]compatible\b|\bnot need to do anything\b/i;
const GOES_ON = /[.;] +(?!No\b)\S|, (?:but|so|except)\b/;
/** Prose without any of these states no removal and no deprecation. */
const MAY_STATE_STAGE =
  /remov|deprecat|no longer|drop|renam|delet|need|requir|minimum|last (?:\w+ )?(?:release|version)/i;
const KINDS: Partial<Record<Statement["stage"], string>> = { removed: "removal", deprecated: "deprecation" };
const TITLE_KINDS: readonly [kind: string, title: RegExp][] = [
  ["removal", /\bremov(?:ed|ing|als?)\b/i],
  ["deprecation", /\bdeprecated\b|\bdeprecations?(?: of\b|$)/i],
];
const ALERT_MARK = /^\[!\w+\] /;
/** One sentence of such a list must not pass for all that there is to do. */
const FURTHER_BULLET = /\n {0,3}(?:[-*+]|\d{1,3}\.) /;
const MORE = " […]";
const ONLY_LINK = /^(?:\w+: )?<?https?:\S+$/;
const LATER = /\b(?:upcoming|planned|future|pending|will)\b/i;

/** What `--accept` takes for a section. It stays the same when the section's text is edited. */
export function sectionId(release: Release, { section, source, fromGuide }: Prose): string {
  const guide = fromGuide ? source.file.split("/").slice(-1) : [];
  return fingerprint([release.id, ...guide, ...section].join("\n"));
}

/** All of a guide stands under an upgrade's title, so there only the role tells. */
function isUrgent(prose: Prose): boolean {
  return prose.role === "action-required" || (!prose.fromGuide && isUnderUpgradeTitle(prose));
}

function hasWarningTitle(prose: Prose): boolean {
  const { role, section, markdown, fromGuide } = prose;
  if (fromGuide && role === "action-required")
    return markdown.length >= MIN_LENGTH || !NOTHING_TO_DO.test(markdown) || GOES_ON.test(markdown);
  if (markdown.length < MIN_LENGTH)
    return isUrgent(prose) && SHORT_SENTENCE.test(markdown) && !REASSURES.test(markdown);
  if (isUrgent(prose)) return true;
  return (role === "themes" || role === "other") && WARNING_TITLE.test(section.at(-1) ?? "");
}

/** What Go's `gorelease` and `apidiff` print. Authors paste it as a code block, which has no sentences. */
const API_REPORT = /^(?:#+ )?Incompatible changes:?\n(?:- .*\n?)+/gim;
const API_BREAK = /(?<=^- )\S+: (?:removed|changed from .*)$/gm;

function reportIn(release: Release, prose: Prose): StoredWarning[] {
  const breaks = prose.markdown.match(API_REPORT)?.join("\n").match(API_BREAK) ?? [];
  const removal = breaks.find((line) => line.endsWith(": removed"));
  const sentence = removal ?? breaks[0];
  if (sentence === undefined) return [];
  const { section, source } = prose;
  const place = { id: sectionId(release, prose), title: section.at(-1) ?? "", section, source };
  return [{ ...place, sentence, actionRequired: true, kinds: removal ? ["removal"] : [] }];
}

function warningIn(release: Release, prose: Prose): StoredWarning[] {
  const { role, section, markdown, source } = prose;
  const title = section.at(-1) ?? "";
  const isTitled = hasWarningTitle(prose);
  const hasGuide = mayBreak(release.version)
    ? GUIDE.test(markdown)
    : !isPatch(release.version) && UPGRADE_NOTES.test(markdown);
  if (!isTitled && !hasGuide && !MAY_STATE_STAGE.test(markdown) && !mayAskForAction(markdown)) return [];
  const whole = readText(markdown.replace(URGENT_REMINDER, ""), title);
  // Some projects print that pointer in every patch.
  const reading = isPatch(release.version)
    ? { ...whole, sentences: whole.sentences.filter(({ text }) => !onlyAllowsForBreaks(text)) }
    : whole;
  const stated = statementsOf(reading, { line: release.line }).filter(
    ({ stage, when }) => when === "now" && stage in KINDS,
  );
  // An advisory's own text tells how to work around it, and is reported with the advisory.
  const guide = hasGuide ? reading.sentences.find(({ text }) => GUIDE.test(text)) : undefined;
  const worded = role === "other" || role === "action-required" ? reading.sentences : [];
  const announced =
    role === "security"
      ? undefined
      : (breakAnnouncedIn(reading) ??
        guide ??
        flaggedIn({ sentences: worded }) ??
        worded.find((one) => asksForAction({ sentences: [one] })));
  const inWords = worded.flatMap((one) =>
    kindsInWords(one, reading).flatMap((kind) => (kind === "security" ? [] : { kind, sentence: one.text })),
  );
  const found = [
    ...stated.map(({ stage, sentence }) => ({ kind: KINDS[stage] ?? "", sentence })),
    ...inWords,
  ];
  if (!isTitled && !announced && found.length === 0) return [];
  const isMarked = isTitled && (isUrgent(prose) || breakAnnouncedIn(readText(title)) !== undefined);
  const titled = isTitled && !LATER.test(title) ? TITLE_KINDS.filter(([, words]) => words.test(title)) : [];
  const sentence =
    announced?.text ??
    (found.find(({ kind }) => kind === "removal") ?? found[0])?.sentence ??
    (isMarked ? reading.sentences.find(({ text }) => !ONLY_LINK.test(text))?.text : undefined);
  const more = role === "action-required" && FURTHER_BULLET.test(markdown) ? MORE : "";
  return [
    {
      id: sectionId(release, prose),
      title,
      section,
      source,
      sentence: sentence === undefined ? null : sentence.replace(ALERT_MARK, "") + more,
      actionRequired: isMarked || announced !== undefined,
      kinds: unique([...found.map(({ kind }) => kind), ...titled.map(([kind]) => kind)]),
    },
  ];
}

/** The sections of a release that announce breaks, removals or deprecations in paragraphs. */
export function warningsIn(release: Release): StoredWarning[] {
  const found = release.prose
    .filter(isNarrative)
    .flatMap((prose) => [...warningIn(release, prose), ...reportIn(release, prose)]);
  return [...groupBy(found, ({ id }) => id).values()].map((runs) => {
    const steps = runs.filter(({ actionRequired }) => actionRequired);
    const shown = (steps[0] ?? runs[0]) as StoredWarning;
    const hidesSteps = steps.length > 1 && shown.sentence?.endsWith(MORE) === false;
    return {
      ...shown,
      sentence: hidesSteps ? shown.sentence + MORE : shown.sentence,
      kinds: unique(runs.flatMap(({ kinds }) => kinds)),
    };
  });
}
