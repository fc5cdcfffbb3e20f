import { impliedGroup } from "../../dialects/kubernetes/api-groups.js";
import { FEATURE_STAYS } from "../../dialects/kubernetes/feature-gates.js";
import { withKindsMasked } from "../things/api-kinds.js";
import { type Phrase, REACH, sidesOf, toPhrase } from "../things/lists.js";
import type { Occurrence, ThingType } from "../things/names.js";
import type { JudgedList, ReadSentence } from "../things/reading.js";
import type { Vocabulary } from "../things/vocabulary.js";
import { claimsOf } from "./claims.js";
import type { Verdict } from "./rules.js";
import { type Claim, MENTION, type Statement, toStatement } from "./statement.js";

/** One sentence, with what is known around it. */
export interface Setting {
  sentence: ReadSentence;
  cues: readonly Verdict[];
  line: string | null;
  vocabulary: Vocabulary;
}

type Thing = Pick<Statement, "type" | "name">;

/** What an occurrence names, if anything. A name in a code span is at least an identifier. */
function thingOf({ name, type, isCode }: Occurrence, list: JudgedList, setting: Setting): Thing | undefined {
  const { vocabulary } = setting;
  if (type === "api" && !name.includes("/")) {
    const group = impliedGroup(setting.sentence.context)?.group;
    return { type, name: group === undefined ? null : `${group}/${name}` };
  }
  if (type === "gate" || type === "metric" || type === "flag" || type === "api") {
    const isShown = type === list.type && list.evidence !== "none" && !vocabulary.isResource(name);
    const known = vocabulary.nameOf(name) ?? (isShown ? name : undefined);
    if (known !== undefined) return { type, name: known };
    return isCode ? { type: "code", name: name.replace(/^--/, "") } : undefined;
  }
  return { type, name };
}

/** An item is read as the end of the sentence that introduces its list, unless it has a verb of its own. */
function readingsOf(sides: Phrase, { leadIn }: ReadSentence): Phrase[] {
  const phrase = toPhrase(sides);
  if (leadIn === undefined) return [phrase];
  const opening = leadIn.slice(-REACH).replace(/[.:]?$/, ": ");
  const led = toPhrase({ before: opening + sides.before, after: sides.after });
  // Under "Removed", the first word of "Deprecated `x` option" is no verb.
  return /^remov/i.test(leadIn) && /^deprecated /.test(phrase.before) ? [led, phrase] : [phrase, led];
}

function claimsAbout(
  list: JudgedList,
  type: ThingType,
  setting: Setting,
): { claims: Claim[]; kinds: string[] } {
  const { sentence, cues, line } = setting;
  if (cues.length === 0) return { claims: [], kinds: [] };
  const written = sidesOf(sentence.text, list);
  const sides = list.type === "api" ? withKindsMasked(written) : { ...written, kinds: [] };
  for (const phrase of readingsOf(sides, sentence)) {
    const claims = claimsOf({ phrase, type, cues, note: sentence.context, line });
    if (claims.length > 0) return { claims, kinds: sides.kinds };
  }
  return { claims: [], kinds: [] };
}

function fateOfFeature(list: JudgedList, note: string): Statement["feature"] {
  if (FEATURE_STAYS.test(note)) return "stays";
  return list.evidence === "likely" ? "goes" : null;
}

/** `EndpointSlice` is a gate and also a resource, so the end of a gate counts only where it is called one. */
function isAboutGate({ stage }: Claim, list: JudgedList, note: string): boolean {
  return (
    (stage !== "removed" && stage !== "deprecated") || list.evidence !== "none" || /\bgates\b/.test(note)
  );
}

/** In "the `Door` `hinge` attribute", the first name only says whose the second is. */
function isOwner(member: Occurrence, { members }: JudgedList, { text, lower }: ReadSentence): boolean {
  const [first, second, third] = members;
  if (member !== first || !second || third || first.type === "flag" || first.type === "metric") return false;
  return text.slice(first.end, second.index) === "` `" && !lower.includes("renam");
}

/** What a sentence says of each name of a list. Where it states no stage, that is a mention. */
export function namedStatements(list: JudgedList, setting: Setting): Statement[] {
  const { sentence } = setting;
  const note = sentence.context;
  const statements: Statement[] = [];
  let said: ReturnType<typeof claimsAbout> | undefined;
  for (const member of list.members) {
    const thing = thingOf(member, list, setting);
    if (!thing) continue;
    // `DoorTimer` has the shape of a gate, and may be a class.
    said ??= claimsAbout(list, thing.type, setting);
    const claims = isOwner(member, list, sentence)
      ? []
      : said.claims.filter((claim) => thing.type !== "gate" || isAboutGate(claim, list, note));
    if (claims.length === 0 && thing.name !== null) claims.push(MENTION);
    for (const claim of claims) {
      const statement = toStatement(thing, claim, sentence);
      if (member.command) statement.components = [member.command];
      if (thing.name === null) statement.level = member.name;
      if (thing.type === "gate" && claim.stage === "removed") statement.feature = fateOfFeature(list, note);
      statement.kinds = said.kinds;
      const impliedKind = thing.type === "api" && !member.name.includes("/") && impliedGroup(note)?.kind;
      if (impliedKind) statement.kinds = [impliedKind];
      statements.push(statement);
    }
  }
  return statements;
}
