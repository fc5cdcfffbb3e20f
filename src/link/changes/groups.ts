import type { Join } from "../../model/index.js";
import type { Ancestry } from "../../versions/ancestry.js";
import { UNRELEASED } from "../../versions/version.js";
import type { Copy } from "./copy.js";

/** Bounds the work of comparing two groups. Kubernetes' largest change has about a dozen entries. */
const MAX_COPIES = 200;
/** Each entry of a change is shown with all the others, so a join that needs no comparing has a limit too. */
const MAX_UNTESTED_COPIES = 500;

/** Copies that are known to be one change. */
export interface CopyGroup {
  copies: Copy[];
  joins: Join[];
}

/** Whether two copies may be in one change. */
export type Compatible = (a: Copy, b: Copy) => boolean;

export interface CopyGroups {
  /** Makes one group of those of `a` and `b`. With a test, each copy in one must pass it with each in the other. */
  join(a: Copy, b: Copy, reason: Join["reason"], compatible?: Compatible): void;
  /** Makes one group of these, with no test. */
  joinAll(copies: readonly Copy[], reason: Join["reason"]): void;
  all(): CopyGroup[];
}

/** Testing only the pair at hand would let a chain of similar notes tie different changes together. */
function fitTogether(left: CopyGroup, right: CopyGroup, compatible: Compatible): boolean {
  if (left.copies.length + right.copies.length > MAX_COPIES) return false;
  return left.copies.every((a) => right.copies.every((b) => compatible(a, b)));
}

export function createGroups(copies: readonly Copy[]): CopyGroups {
  const groups = copies.map((copy): CopyGroup => ({ copies: [copy], joins: [] }));

  function join(a: Copy, b: Copy, reason: Join["reason"], compatible?: Compatible): void {
    const [left, right] = [groups[a.index], groups[b.index]];
    if (!left || !right || left === right) return;
    if (left.copies.length + right.copies.length > MAX_UNTESTED_COPIES) return;
    if (compatible && !fitTogether(left, right, compatible)) return;
    for (const copy of right.copies) groups[copy.index] = left;
    left.copies.push(...right.copies);
    left.joins.push(...right.joins, { entry: b.entry.id, to: a.entry.id, reason });
  }

  function joinAll([first, ...others]: readonly Copy[], reason: Join["reason"]): void {
    for (const other of others) if (first) join(first, other, reason);
  }

  return { join, joinAll, all: () => [...new Set(groups)] };
}

/** Neither release contains the other, as with a fix and its cherry-pick. */
export function onSeparateBranches(ancestry: Ancestry): Compatible {
  return ({ release: a }, { release: b }) =>
    a !== null && b !== null && !ancestry.contains(a.id, b.id) && !ancestry.contains(b.id, a.id);
}

/** Both are in one list of notes. Two files that print one release are two lists, but fragments are one. */
export function inOneList(a: Copy, b: Copy): boolean {
  if (a.release !== b.release) return false;
  return !a.release || a.release.version === UNRELEASED || a.entry.source.file === b.entry.source.file;
}

/** They are in different lists of one final release, such as the notes of 1.26.0-rc.1 and of 1.26.0. */
export function inOneCycle(a: Copy, b: Copy): boolean {
  return a.cycle === b.cycle && !inOneList(a, b);
}
