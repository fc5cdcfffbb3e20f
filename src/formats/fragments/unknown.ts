import { diagnostic } from "../../model/rules.js";
import { emptyFile } from "../../parse/empty.js";
import type { Format } from "../format.js";
import { DATA_FILE } from "../names.js";
import { holdsReleases } from "./detect.js";

/** A file in a fragment folder that is neither a fragment nor a changelog. It may be a misnamed note, so it is reported. */
export const unknown: Format = {
  name: "unknown",
  type: "unknown",
  detect: (file) =>
    file.folder !== undefined && !file.named && (DATA_FILE.test(file.name) || !holdsReleases(file)),
  read({ name, folder }) {
    const expected = folder?.tool
      ? `a fragment that ${folder.tool} reads, or one of changelore's own`
      : "a fragment, such as a note in a .md file";
    const message = `Did not read this file in a fragment folder; expected ${expected}.`;
    return [
      { ...emptyFile(name), diagnostics: [diagnostic("unread-file", message, { file: name, line: 1 })] },
    ];
  },
};
