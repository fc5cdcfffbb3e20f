// An upgrade guide such as UPGRADING.md. It has no releases of its own: its sections join those of the changelog.
import type { Format } from "../format.js";
import { baseName } from "../fragments/detect.js";
import type { InputFile } from "../input-file.js";
import { isDoubtfulName, isGuideName, upgradeInName } from "./names.js";
import { readUpgradeTitle } from "./titles.js";

const HEADING = /^#{1,6} .*|(?<=^title: ).*|^.+(?=\r?\n[-=~^+*#"]{3})/gm;

/** The title of a page for those who come from another product, or about a database. */
const OTHER_SUBJECT =
  /^\W*(?:guide (?:for|to) )?migrat\w+ (?:guide:? )?(?:from|to) \D*$|\b(?:database|db|schema) migrations?\b/i;

/** Whether a file is an upgrade guide, by its name and a quick look at its headings. In that, any name may be the project's own. */
export function looksLikeGuide(file: InputFile): boolean {
  const path = file.path ?? file.name;
  if (file.folder || !isGuideName(path) || file.text.trim() === "") return false;
  const titles = file.text.match(HEADING) ?? [];
  const upgrades = titles.flatMap((title) => readUpgradeTitle(title, () => true) ?? []);
  if (upgrades.some(({ form }) => form !== "bare")) return true;
  if (isDoubtfulName(path)) return false;
  return (
    upgrades.length > 0 || upgradeInName(baseName(file)) !== undefined || !OTHER_SUBJECT.test(titles[0] ?? "")
  );
}

export const guide: Format = {
  name: "upgrade-guide",
  type: "guide",
  detect: ({ isGuide }) => isGuide === true,
  // Where a section belongs depends on the other files.
  read: () => [],
  amend: (parsed, inputs, { placeGuides }) => placeGuides(parsed, inputs),
};
