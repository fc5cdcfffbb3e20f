// An upgrade guide such as UPGRADING.md. It has no releases of its own: its sections join those of the changelog.
import type { Format } from "../format.js";
import { baseName } from "../fragments/detect.js";
import type { InputFile } from "../input-file.js";
import { UPGRADE_GUIDE_NAME } from "../names.js";
import { readUpgradeTitle, upgradeInName } from "./titles.js";

const HEADING = /^#{1,6} .*|^.+(?=\r?\n[-=~^]{3})/gm;

/** Whether a file is named like a guide, and says which release any of it is for. */
export function mayBeGuide(file: InputFile): boolean {
  const name = baseName(file);
  if (file.folder || !UPGRADE_GUIDE_NAME.test(name)) return false;
  const titles = file.text.match(HEADING) ?? [];
  return upgradeInName(name) !== undefined || titles.some((title) => readUpgradeTitle(title, () => true));
}

export const guide: Format = {
  name: "upgrade-guide",
  type: "guide",
  detect: ({ isGuide }) => isGuide === true,
  // Where a section belongs depends on the other files.
  read: () => [],
  amend: (parsed, inputs, { withGuide }) => inputs.reduce(withGuide, parsed),
};
