import { unique } from "../util/collections.js";

/**
 * Where a query gets its data: small JSON files by name, such as `search/facets`. The site serves them, so a
 * page loads only what one question needs; the library and the command line hold the same files in memory.
 */
export interface Store {
  /** A store keeps what it has read, so asking again costs nothing. */
  read<T>(name: string): Promise<T>;
  /** Awaited between the steps of long work, so that a page can paint and answer meanwhile. */
  pause?(): Promise<void>;
}

/** Files by name. Each is made only when it is asked for. */
export type StoreFiles = ReadonlyMap<string, () => unknown>;

export function memoryStore(files: StoreFiles): Store {
  const made = new Map<string, unknown>();
  return {
    async read<T>(name: string): Promise<T> {
      if (!made.has(name)) {
        const make = files.get(name);
        if (!make) throw new Error(`The index has no file named ${name}`);
        made.set(name, make());
      }
      return made.get(name) as T;
    },
  };
}

/** A long list that is stored in numbered files of `size` items. */
interface ChunkedList {
  size: number;
  file(chunk: number): string;
}

/** The files of such a list. An item is made only when its file is. */
export function chunkFiles<Source>(
  { size, file }: ChunkedList,
  sources: readonly Source[],
  itemOf: (source: Source) => unknown,
): [name: string, make: () => unknown][] {
  return Array.from({ length: Math.ceil(sources.length / size) }, (_, chunk) => [
    file(chunk),
    () => sources.slice(chunk * size, (chunk + 1) * size).map((source) => itemOf(source)),
  ]);
}

/** Reads the files that hold these positions of a list, and returns a function that gives the item at any of them. */
export async function readChunks<Item>(
  store: Store,
  { size, file }: ChunkedList,
  positions: readonly number[],
): Promise<(position: number) => Item> {
  const chunkOf = (position: number): number => Math.floor(position / size);
  const reads = unique(positions.map(chunkOf)).map(
    async (chunk) => [chunk, await store.read<Item[]>(file(chunk))] as const,
  );
  const chunks = new Map(await Promise.all(reads));
  return (position) => chunks.get(chunkOf(position))?.[position % size] as Item;
}

const ITEMS_PER_STEP = 100;

/** Like `flatMap`, with pauses. */
export async function flatMapWithPauses<Item, Result>(
  store: Store,
  items: readonly Item[],
  resultsOf: (item: Item) => Result[],
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    if (index % ITEMS_PER_STEP === 0) await store.pause?.();
    for (const result of resultsOf(item)) results.push(result);
  }
  return results;
}

type Opener = () => Store | Promise<Store>;

/** The search's files and the answers' as one store. Neither is opened before one of its files is read. */
export function joinStores(search: Opener, answers: Opener): Store {
  return { read: async (name) => (await (name.startsWith("search/") ? search : answers)()).read(name) };
}

const loaded = new WeakMap<Store, Map<string, Promise<unknown>>>();

/** Reads and decodes a file once for each store. A failed read is forgotten, so that the next query retries. */
export function load<File, Decoded>(
  store: Store,
  name: string,
  decode: (file: File) => Decoded,
): Promise<Decoded> {
  const files = loaded.get(store) ?? new Map<string, Promise<unknown>>();
  loaded.set(store, files);
  const known = files.get(name);
  if (known) return known as Promise<Decoded>;
  const pending = store.read<File>(name).then(decode);
  files.set(name, pending);
  pending.catch(() => files.delete(name));
  return pending;
}
