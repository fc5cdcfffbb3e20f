/**
 * The sentences that look-ups answer with. `{name}` stands for a value. An answer gives each also as its key and
 * values, so that a page can show it in the site's language: `view/strings/answers.ts` has the translations.
 */
export const SENTENCES = {
  "answer.tookNewest":
    "{typed} is taken as {release}, the newest release of that line in these notes. An earlier patch may differ.",
  "answer.tookUpstream": "{typed} is taken as its upstream version, {release}.",
  "answer.tookFirst": "These notes have no release of {typed}, so it is taken as {release}.",
  "answer.tookEarlier":
    "These notes lack {typed}, so this answer is for {release}. A later patch may have changed it.",

  "answer.included": "{at} includes it, since {since}.",
  "answer.includesIssue": "{at} includes a change for this issue, since {since}.",
  "answer.lacksIssue": "{at} lacks the change for this issue, which comes with {later}.",
  "answer.otherRepository": "The notes do not say: they cite this number only in {repository}.",
  "answer.noRepository":
    "The notes name no repository. If that address is this project's, ask for {name} alone.",
  "answer.maybeWithdrawn": "The notes of {final} leave it out, so it may have been withdrawn.",
  "answer.maybeReverted":
    "{at} may not include it: it came with {since}, but a note in {release} reverts all or part of it.",
  "answer.maybeInPart":
    "{at} may have only a part of it: it has a note from {since}, but {release} has a further note with this number.",
  "answer.furtherNote": "But {release} has a further note with this number, which {at} does not include.",
  "answer.namedInPatch":
    "The notes do not say: it comes with {later}, but a note in {release} names it, and may be its backport.",
  "answer.sameWords":
    "The notes do not say: it comes with {later}, but {release} has a note in the same words.",
  "answer.notesUnread": "The notes do not say: {release} lists no changes.",
  "answer.notListed": "The notes do not say: no release lists it among its changes.",
  "answer.notIncluded": "{at} does not include it; it comes with {later}.",
  "answer.maybeBackported":
    "The notes do not say: it comes with {later}, but #{number} in {release} may be the same fix, worded differently.",
  "answer.otherPackage": "The notes do not say: no release of the same package as {at} lists it.",
  "answer.noCounterpart":
    "The notes do not say: {oldest} has it, but no matching note was found in {at} or elsewhere on its line.",

  "answer.affected": "{at} is affected ({range}).",
  "answer.notAffected": "{at} is not affected: the fix came with {release}.",
  "answer.fixedIn": "It is fixed in {release}.",
  "answer.noFixOnLine": "No fix is listed for its line.",
  "answer.outsideRanges": "The advisory does not say: {at} is outside the versions that it lists.",
  "answer.mergedLists":
    "An older changelore exported this catalog and merged the version lists of {ids}. Export the changelog again.",
  "answer.includesFix": "{at} includes a note that states a fix, since {since}.",
  "answer.fixReverted": "A note in {since} states a fix, but one in {release} takes back all or part of it.",
  "answer.furtherFix": "But {release} states a further fix, which {at} does not include.",
  "answer.includesMitigation": "{at} includes a mitigation, since {since}, and no note that states a fix.",
  "answer.fixElsewhere": "Notes state a fix in {releases}, but {at} includes none of them.",
  "answer.mitigationElsewhere": "Notes state only a mitigation, in {releases}, and {at} does not include it.",
  "answer.onlyMentioned": "Notes mention it, but none states a fix.",
  "answer.namedInProse": "No note states a fix, but the text of {releases} names it.",
  "answer.noRanges": "The notes list no affected versions.",
  "answer.mayBeAffected": "{at} may be affected.",

  "answer.uses": "{at} uses {version}, since {release}.",
  "answer.usesReplaced": "{at} uses {version}, the version that {release} replaced.",
  "answer.moduleRemoved": "{at} does not use it: {release} removed it.",
  "answer.moduleAddedLater": "{at} does not use it: {release} added it.",
  "answer.modulesUnlisted": "The notes do not say for {at}: {release} lists no dependency changes.",
  "answer.releaseAbsent": "The notes do not say for {at}: the inputs lack {release}.",
  "answer.usesFamily": "The notes give a version in {at} for {used} of these {all} modules.",

  "answer.noStage": "No note up to {at} states a stage.",
  "answer.stated": "{release} states it as {stage}.",
  "answer.statedFor": "{release} states it as {stage} for {scope}.",
  "answer.lastStated": "It was last stated as {stage}, in {release}.",
  "answer.lastStatedFor": "It was last stated as {stage} for {scope}, in {release}.",
  "answer.mayHaveChanged": "It may have changed by {at}, with no note that says so plainly.",
  "answer.onlyGateDeprecated":
    "Only its feature gate is deprecated: the feature has been GA since {release}.",
  "answer.removed": "{release} removed it.",
  "answer.removedFor": "{release} removed it for {scope}.",
  "answer.onlyGateRemoved": "Only its feature gate was removed, in {release}. The feature stays.",
  "answer.featureRemoved": "{release} removed the feature, with its gate.",
  "answer.gateRemoved":
    "{release} removed the feature gate. The note does not say whether the feature stays.",
  "answer.onlySomeCommands": "Only some commands lost it.",
  "answer.onlySomeKinds": "Only some kinds lost it.",
  "answer.alsoNamedFor": "Notes also name it for {scope}, and state no removal there.",
  "answer.restored": "But {release} takes that back.",
  "answer.namedAgain": "But {release} names a flag of this name again, so several commands may have one.",
  "answer.announced": "{release} announced its removal in {line}.",
  "answer.announcedFor": "{release} announced its removal in {line}, for {scope}.",
  "answer.unconfirmed": "No later note confirms or withdraws that.",
  "answer.unnamedRemoval":
    "API versions of this sort were removed in {lines} without being named, so its removal cannot be ruled out.",
};

export type SentenceKey = keyof typeof SENTENCES;

export interface Sentence {
  key: SentenceKey;
  values: Record<string, string | number>;
}

export function say(key: SentenceKey, values: Sentence["values"] = {}): Sentence {
  return { key, values };
}

export function inEnglish(sentences: readonly Sentence[]): string {
  return sentences
    .map(({ key, values }) => SENTENCES[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name])))
    .join(" ");
}
