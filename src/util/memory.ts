/** What `make` gave for this key before, if that `isCurrent`, else what it gives now. The result must be JSON. */
export type Recall<T> = (key: string, make: () => T, isCurrent?: (known: T) => boolean) => T;

/**
 * Results that follow from a text alone, such as a note's HTML. Notes repeat within a changelog, and nearly all of
 * them outlive an edit, so each result is made once and may be kept for the next run.
 */
export interface Memory {
  /** A table of results. `version` holds all else that they depend on: under another version it starts empty. */
  table<T>(name: string, version?: string): Recall<T>;
}

export interface StoredTable {
  version: string;
  rows: [key: string, result: unknown][];
}

export interface KeepableMemory extends Memory {
  /** Each table with the rows that were asked for, so those of deleted notes are left behind. */
  stored(): Map<string, StoredTable>;
  /** The same, for the tables that have gained a row since the last call. */
  takeChanged(): Map<string, StoredTable>;
}

interface Table {
  version: string;
  earlier: Map<string, unknown>;
  used: Map<string, unknown>;
}

/** `load` gives a table as an earlier run left it. */
export function createMemory(load?: (name: string) => StoredTable | undefined): KeepableMemory {
  const tables = new Map<string, Table>();
  const changed = new Set<string>();

  function open(name: string, version: string): Table {
    const known = tables.get(name);
    if (known?.version === version) return known;
    const stored = load?.(name);
    const table = {
      version,
      earlier: new Map(stored?.version === version ? stored.rows : []),
      used: new Map(),
    };
    tables.set(name, table);
    return table;
  }

  function store(isWanted: (name: string) => boolean): Map<string, StoredTable> {
    const wanted = [...tables].filter(([name]) => isWanted(name));
    return new Map(wanted.map(([name, { version, used }]) => [name, { version, rows: [...used] }]));
  }

  return {
    table<T>(name: string, version = ""): Recall<T> {
      const { earlier, used } = open(name, version);
      return (key, make, isCurrent) => {
        let result = (used.get(key) ?? earlier.get(key)) as T | undefined;
        if (result === undefined || isCurrent?.(result) === false) {
          result = make();
          changed.add(name);
        }
        used.set(key, result);
        return result;
      };
    },
    stored: () => store(() => true),
    takeChanged: () => store((name) => changed.delete(name)),
  };
}
