// Most reverts cite no number, and say in their own words what they undo: "Revert the new seal of the door".
import { isRevert } from "../../meaning/index.js";
import { groupBy } from "../../util/collections.js";
import { normalizeWords, stem } from "../../util/words.js";
import type { Copy } from "./copy.js";

/** A change is mostly reverted soon. Its own release counts as the first. */
const MAX_RELEASES = 4;
/** These two bound the work for a file of nothing but reverts. */
const MAX_CANDIDATES = 600;
const MAX_SOUGHT = 1000;
/** The note that is meant has this share of the telling words, and at least so many. */
const MIN_SHARE = 0.75;
const MIN_WORDS = 2;
const MAX_WORDS = 12;

/** Words that any revert may have. */
const UNTELLING = new Set(
  `the and for from with that this into when was were all some part not accidental unintended breaking previous recent
  last new old change changes changed behavior behaviour fix fixes fixed commit patch feature introduced introduction
  made added addition update updates back use usage`.split(/\s+/),
);

/** How the telling words start, so that `seal` also finds `sealed`. */
function beginningsOf(subject: string): string[] {
  const words = normalizeWords(subject)
    .split(" ")
    .filter((word) => word.length > 2 && !UNTELLING.has(word));
  return [...new Set(words.slice(0, MAX_WORDS).map((word) => ` ${stem(word).replace(/(?<=...)i$/, "")}`))];
}

/**
 * Returns a function that finds the one note that has a revert's words, among `named` or else among those of the last
 * releases. It finds none if two changes of one release fit equally well.
 */
export function createParaphraseFinder(
  copies: readonly Copy[],
): (revert: Copy, subject: string, named: readonly Copy[]) => Copy[] {
  let releases: [age: number, copies: Copy[]][] | undefined;
  let sought = 0;

  function recent({ age }: Copy): Copy[] {
    releases ??= [...groupBy(copies, (copy) => copy.age)].sort(([a], [b]) => a - b);
    const own = releases.findIndex(([other]) => other === age);
    return releases.slice(own, own + MAX_RELEASES).flatMap(([, notes]) => notes.slice(0, MAX_CANDIDATES));
  }

  return (revert, subject, named) => {
    const beginnings = beginningsOf(subject);
    const least = Math.max(named.length > 0 ? 1 : MIN_WORDS, Math.ceil(beginnings.length * MIN_SHARE));
    if (beginnings.length < least || / back to | to v?\d+\.\d/.test(subject) || ++sought > MAX_SOUGHT)
      return [];
    const [best, ...others] = (named.length > 0 ? named : recent(revert))
      .map((copy) => {
        const words = ` ${copy.wording.words.slice(0, 400)}`;
        return { copy, shared: beginnings.filter((beginning) => words.includes(beginning)).length };
      })
      .filter(({ copy, shared }) => shared >= least && !isRevert(copy.entry))
      .sort((a, b) => b.shared - a.shared || a.copy.age - b.copy.age);
    const isTied = others.some(
      ({ copy, shared }) =>
        shared === best?.shared && copy.age === best.copy.age && copy.entry.change !== best.copy.entry.change,
    );
    return best && !isTied ? [best.copy] : [];
  };
}
