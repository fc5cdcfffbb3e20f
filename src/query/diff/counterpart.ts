import type { AnswerNote } from "../../model/index.js";
import { append } from "../../util/collections.js";
import { memoize } from "../../util/memoize.js";
import { MAX_PR_GAP, normalizeWords, similarity, stemsOf } from "../../util/words.js";

/** A note by the same author with this share of words in common may be the same fix. */
const SAME_AUTHOR_SIMILARITY = 0.5;
/** A cherry-pick may be credited to whoever made it. Then it must start with the same words, and share this many. */
const OTHER_AUTHOR_SIMILARITY = 0.7;
const OPENING_WORDS = 4;
const OPENING_LENGTH = 80;
/** Bounds the work for a bot that writes thousands of notes. */
const MAX_CANDIDATES = 100;
/** A longer note says more than that a version changed. */
const MAX_BUMP_LENGTH = 240;

const BUMPS = [
  // "Kubernetes is now built with Go 1.20.5"
  /\b(?:built|build|compiled?) (?:\S+ )?(?:with|using) go(?:lang)? ?v?\d/i,
  // "Update etcd to v3.5.9", "kubeadm: bump the CoreDNS image to 1.8.6"
  /^(?:\S+: |\[[^\]]*\] )?(?:bump|updat|upgrad)\w* (?:\S+ ){0,8}?(?:to:?|from) (?:\S+ )?\S*?\d[.-]\d/i,
  // "Bump metrics-server v0.3.6", "Update Cluster Autoscaler 1.2.1"
  /^(?:bump|updat|upgrad)\w* (?:\S+ ){1,3}v?\d+\.\d\S*$/i,
  // "Cluster Autoscaler is updated to 1.2.1"
  /^(?:\S+ ){1,6}(?:bumped|updated|upgraded) to (?:version )?v?\d+\.\d/i,
];

export function isVersionBump({ kinds, text }: AnswerNote): boolean {
  return (
    kinds.includes("dependency") || (text.length <= MAX_BUMP_LENGTH && BUMPS.some((bump) => bump.test(text)))
  );
}

function loginsOf({ authors }: AnswerNote): string[] {
  return authors.map(({ login }) => login.toLowerCase());
}

/** A note and its counterpart have one of these in common. */
function blockingKeysOf(note: AnswerNote): string[] {
  const opening = normalizeWords(note.text.slice(0, OPENING_LENGTH)).split(" ", OPENING_WORDS);
  return [...loginsOf(note), opening.join(" ")];
}

function isNearby(a: AnswerNote, b: AnswerNote): boolean {
  return a.prs.some((one) => b.prs.some((other) => Math.abs(one.number - other.number) <= MAX_PR_GAP));
}

/** Returns a function that finds, among `candidates`, the note most likely to be the same fix worded differently. */
export function createCounterpartFinder(
  candidates: readonly AnswerNote[],
): (note: AnswerNote) => AnswerNote | null {
  // Notes are grouped by author or opening words and by range of PR numbers, so that few pairs are compared.
  const keysOf = (note: AnswerNote, shift: number): string[] =>
    blockingKeysOf(note).flatMap((key) =>
      note.prs.map(({ number }) => `${key} ${Math.floor(number / MAX_PR_GAP) + shift}`),
    );
  const byKey = new Map<string, AnswerNote[]>();
  for (const note of candidates) for (const key of keysOf(note, 0)) append(byKey, key, note);
  const stemsOfNote = memoize((note: AnswerNote) => stemsOf(note.text));

  return (note) => {
    const nearby = [-1, 0, 1]
      .flatMap((shift) => keysOf(note, shift))
      .flatMap((key) => byKey.get(key)?.slice(0, MAX_CANDIDATES) ?? [])
      .filter((other) => isNearby(note, other));
    const logins = loginsOf(note);
    let best = { note: null as AnswerNote | null, likeness: 0 };
    for (const other of nearby) {
      const isSameAuthor = loginsOf(other).some((login) => logins.includes(login));
      const threshold = isSameAuthor ? SAME_AUTHOR_SIMILARITY : OTHER_AUTHOR_SIMILARITY;
      const shared = similarity(stemsOfNote(note), stemsOfNote(other));
      if (shared >= threshold && shared > best.likeness) best = { note: other, likeness: shared };
    }
    return best.note;
  };
}
