// An upgrade guide such as UPGRADING.md. It has no releases of its own: its sections join those of the changelog.
import type { Format } from "../format.js";
import { baseName } from "../fragments/detect.js";
import type { InputFile } from "../input-file.js";
import { isDoubtfulName, isGuideName, upgradeInName } from "./names.js";
import { readUpgradeTitle } from "./titles.js";

const HEADING = /^#{1,6} .*|(?<=^title: ).*|^.+(?=\r?\n[-=~^+*#"]{3})/gm;

/** Whether a file is named like a guide, and says which release any of it is for. */
export function mayBeGuide(file: InputFile): boolean {
  const path = file.path ?? file.name;
  if (file.folder || !isGuideName(path)) return false;
  const upgrades = (file.text.match(HEADING) ?? []).flatMap(
    (title) => readUpgradeTitle(title, () => true) ?? [],
  );
  return isDoubtfulName(path)
    ? upgrades.some(({ form }) => form !== "bare")
    : upgrades.length > 0 || upgradeInName(baseName(file)) !== undefined;
}

export const guide: Format = {
  name: "upgrade-guide",
  type: "guide",
  detect: ({ isGuide }) => isGuide === true,
  // Where a section belongs depends on the other files.
  read: () => [],
  amend: (parsed, inputs, { withGuide }) => inputs.reduce(withGuide, parsed),
};
