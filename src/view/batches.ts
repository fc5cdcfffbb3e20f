/** Cuts a long list into runs of this length, so that a page can take it a run at a time. */
export function* batchesOf<T>(items: Iterable<T>, length: number): Generator<T[]> {
  let run: T[] = [];
  for (const item of items) {
    run.push(item);
    if (run.length < length) continue;
    yield run;
    run = [];
  }
  if (run.length > 0) yield run;
}
