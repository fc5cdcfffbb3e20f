/** Lists the files that changelore wrote in an output folder. A folder that has it is never read as an input. */
export const OUTPUT_RECORD = ".changelore-files.json";

/** Leaves room for an extension within every disk's limit on a name. */
const MAX_NAME_LENGTH = 128;
const PLAIN_NAME = /^\w(?:[\w.~-]*[\w~-])?$/;
/** Windows refuses its devices' names whatever extension follows, and `index.html` is the page of the folder above. */
const RESERVED_NAME = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)|^index\.html$/i;

/** Whether a name can be that of one of the site's folders, on any disk. */
export function isSafeName(name: string): boolean {
  return name.length <= MAX_NAME_LENGTH && PLAIN_NAME.test(name) && !RESERVED_NAME.test(name);
}

/** The name for an earlier text of a file, which only a catalog still has. It stays in the file's folder. */
export function storedName(file: string, catalog: string): string {
  return `${file} (in ${catalog.slice(catalog.lastIndexOf("/") + 1)})`;
}

export function isStoredName(file: string): boolean {
  return / \(in [^/]+\)$/.test(file);
}
