// An upgrade guide such as UPGRADING.md. It has no releases of its own: its sections join those of the changelog.
import type { Format } from "../format.js";
import { baseName } from "../fragments/detect.js";
import type { InputFile } from "../input-file.js";
import { isGuideName, upgradeInName } from "./names.js";
import { readUpgradeTitle } from "./titles.js";

const HEADING = /^#{1,6} .*|(?<=^title: ).*|^.+(?=\r?\n[-=~^+*#"]{3})/gm;

/**
 * What shows which releases a file with a guide's name is for: headings such as "Upgrading to 2.0", or only `versions`
 * in its headings or its name, which a changelog has too. This is a quick look, so any name may be the project's own.
 */
export function signOfGuide(file: InputFile): "upgrades" | "versions" | undefined {
  if (file.folder || !isGuideName(file.path ?? file.name)) return undefined;
  const upgrades = (file.text.match(HEADING) ?? []).flatMap(
    (title) => readUpgradeTitle(title, () => true) ?? [],
  );
  if (upgrades.some(({ form }) => form !== "bare")) return "upgrades";
  return upgrades.length > 0 || upgradeInName(baseName(file)) ? "versions" : undefined;
}

export const guide: Format = {
  name: "upgrade-guide",
  type: "guide",
  detect: ({ isGuide }) => isGuide === true,
  // Where a section belongs depends on the other files.
  read: () => [],
  amend: (parsed, inputs, { placeGuides }) => placeGuides(parsed, inputs),
};
