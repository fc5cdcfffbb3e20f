/** A name is near when at most this share of it must change. */
const MAX_EDIT_SHARE = 0.4;

/** ` Did you mean "x"?` for the known name nearest to a mistyped one, or nothing when none is near. */
export function suggestion(typed: string, known: Iterable<string>): string {
  let best = { name: "", edits: Number.POSITIVE_INFINITY };
  for (const name of known) {
    if (Math.abs(typed.length - name.length) > name.length * MAX_EDIT_SHARE) continue;
    const edits = editDistance(typed.toLowerCase(), name.toLowerCase());
    if (edits < best.edits && edits <= name.length * MAX_EDIT_SHARE) best = { name, edits };
  }
  return best.name && ` Did you mean "${best.name}"?`;
}

export function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 1; row <= a.length; row++) {
    const edits = [row];
    for (let column = 1; column <= b.length; column++) {
      const replace = (above[column - 1] ?? 0) + Number(a[row - 1] !== b[column - 1]);
      edits.push(Math.min(replace, (above[column] ?? 0) + 1, (edits[column - 1] ?? 0) + 1));
    }
    above = edits;
  }
  return above[b.length] ?? 0;
}

function letterPairs(name: string): Set<string> {
  const padded = ` ${name.toLowerCase()} `;
  return new Set(Array.from({ length: padded.length - 1 }, (_, index) => padded.slice(index, index + 2)));
}

/** The most similar name, however different. Shared letter pairs rank distant names better than edit distance. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const wanted = letterPairs(typed);
  const similarity = (name: string): number => {
    const pairs = [...letterPairs(name)];
    return pairs.filter((pair) => wanted.has(pair)).length / (pairs.length + wanted.size);
  };
  const scores = names.map(similarity);
  return names[scores.indexOf(Math.max(...scores))];
}
