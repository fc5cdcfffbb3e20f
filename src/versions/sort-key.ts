/** A word or number of a suffix. A negative number sorts before the suffix's end, as PEP 440's `dev` must. */
export type Part = string | number;

export const BEFORE_END = -1;

/** A version as every scheme reads it. Keys are compared field by field, in this order. */
export interface SortKey {
  epoch: number;
  numbers: number[];
  /** Where the suffix puts the version: before the plain numbers (-1), at them (0) or after them (1). */
  phase: -1 | 0 | 1;
  suffix: Part[];
  /** A build number or a packager's revision. */
  build: Part[];
}

/** One way to order versions. `read` gives undefined for a version that the scheme does not allow. */
export interface Scheme {
  read(version: string): SortKey | undefined;
  /** Versions in this scheme, oldest first. The tests sort them. */
  example: string;
}

/** Runs of letters and of digits, so that `rc10` follows `rc9`. */
export function partsOf(text: string): Part[] {
  return (text.toLowerCase().match(/\d+|\p{L}+/gu) ?? []).map((run) => (/^\d/.test(run) ? Number(run) : run));
}

/** `1!2.0rc1+7` → epoch 1, numbers 2 and 0, the rest `rc1` and build 7. */
export function splitVersion(version: string): { plain: SortKey; rest: string } {
  const [, epoch = 0, numbers, rest = "", build = ""] =
    /^v?(?:(\d+)[!:])?(\d+(?:\.\d+)*)?([^+]*)(.*)/is.exec(version) ?? [];
  return {
    plain: {
      epoch: Number(epoch),
      numbers: numbers?.split(".").map(Number) ?? [],
      phase: 0,
      suffix: [],
      build: partsOf(build),
    },
    rest: rest.toLowerCase(),
  };
}

function order<T extends Part>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

function rank(part: Part | undefined): number {
  if (part === undefined) return 1;
  if (typeof part === "string") return 3;
  return part < 0 ? 0 : 2;
}

function compareLists(a: readonly Part[], b: readonly Part[], padding?: Part): number {
  for (let i = 0; i < Math.max(a.length, b.length); i++) {
    const [left, right] = [a[i] ?? padding, b[i] ?? padding];
    const result = order(rank(left), rank(right)) || order(left ?? 0, right ?? 0);
    if (result !== 0) return result;
  }
  return 0;
}

export function compareKeys(a: SortKey, b: SortKey): number {
  return (
    order(a.epoch, b.epoch) ||
    compareLists(a.numbers, b.numbers, 0) ||
    order(a.phase, b.phase) ||
    compareLists(a.suffix, b.suffix) ||
    compareLists(a.build, b.build)
  );
}
