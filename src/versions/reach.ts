/** Inclusive ranges of numbers, ascending and apart. */
type Ranges = [first: number, last: number][];

function mergeRanges(spans: Ranges): Ranges {
  const united: Ranges = [];
  for (const [first, last] of spans.sort((a, b) => a[0] - b[0])) {
    const open = united.at(-1);
    if (open && first <= open[1] + 1) open[1] = Math.max(open[1], last);
    else united.push([first, last]);
  }
  return united;
}

/** Numbers the nodes so that the trunk, and then each branch off it, is one unbroken run. */
function numberByBranch(parents: readonly (readonly number[])[]): number[] {
  const tips = parents.map((_, node) => node);
  const tipOf = (node: number): number => tips[node] ?? node;
  for (let node = parents.length - 1; node >= 0; node--) {
    for (const parent of parents[node] ?? []) tips[parent] = Math.max(tipOf(parent), tipOf(node));
  }
  const numbers: number[] = [];
  const inOrder = [...tips.keys()].sort((a, b) => tipOf(a) - tipOf(b) || a - b);
  for (const [number, node] of inOrder.entries()) numbers[node] = number;
  return numbers;
}

/**
 * Tells whether one node of a history descends from another, or is it. Nodes are indexes, and parents come
 * before their children. A node's ancestors are kept as a few ranges, so memory stays linear.
 */
export function createReachability(
  parents: readonly (readonly number[])[],
): (node: number, ancestor: number) => boolean {
  const numbers = numberByBranch(parents);
  const ancestors: Ranges[] = [];
  for (const [node, own] of parents.entries()) {
    const number = numbers[node] ?? node;
    ancestors.push(mergeRanges([[number, number], ...own.flatMap((parent) => ancestors[parent] ?? [])]));
  }
  return (node, ancestor) => {
    const number = numbers[ancestor] ?? -1;
    return ancestors[node]?.some(([first, last]) => first <= number && number <= last) ?? false;
  };
}
