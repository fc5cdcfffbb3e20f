import type { Format } from "./format.js";
import { DATA_FILE, TEXT_FILE } from "./names.js";

export const markdown: Format = {
  name: "markdown",
  type: "changelog",
  files: TEXT_FILE,
  detect: ({ name, named }) => named || !DATA_FILE.test(name),
  read: ({ text, options }, { parseFile }) => [parseFile(text, options)],
};
