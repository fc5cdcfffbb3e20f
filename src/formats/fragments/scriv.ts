import { field, stringField } from "../../util/fields.js";
import type { Format, SettingsReader } from "../format.js";
import type { FragmentFolder, InputFile } from "../input-file.js";
import { TEXT_FILE } from "../names.js";
import { baseName, holdsReleases, mayBePlainFragment, opensWithSection } from "./detect.js";
import { markdownOf } from "./rst.js";

/** `20300101_120000_ann_main.md`. */
const SCRIV_NAME = /^\d{8}_\d{4,6}_/;
const DEFAULT_FOLDER = "changelog.d";

/** A small changelog with no release heading: bullets or paragraphs, perhaps under headings for their kinds. */
export const scriv: Format = {
  name: "scriv",
  type: "fragment",
  detect,
  findFolders,
  read: (input, { parseSections }) => [parseSections(markdownOf(input), input)],
};

function detect(file: InputFile): boolean {
  const { folder, text } = file;
  const name = baseName(file);
  if (!mayBePlainFragment(file)) return false;
  if (SCRIV_NAME.test(name)) return TEXT_FILE.test(name);
  if (!folder || holdsReleases(file)) return false;
  if (folder.tool === "scriv") return /\.(?:md|rst)$/.test(name);
  return !folder.tool && TEXT_FILE.test(name) && opensWithSection(text);
}

/** scriv reads all of these files, and a later one overrides an earlier one. */
async function findFolders(readSettings: SettingsReader): Promise<FragmentFolder[]> {
  const settings = {};
  const path = (): string => stringField(settings, "fragment_directory") ?? DEFAULT_FOLDER;
  let settingsFile: string | undefined;

  async function include(name: string): Promise<void> {
    const file = await readSettings(name, "scriv]");
    const own = field(field(file, "tool"), "scriv") ?? field(file, "tool.scriv") ?? field(file, "scriv");
    if (own) settingsFile = name;
    Object.assign(settings, own);
  }

  for (const name of ["setup.cfg", "tox.ini", "pyproject.toml"]) await include(name);
  await include(`${path()}/scriv.ini`);
  if (!settingsFile) return [];
  const changelog =
    stringField(settings, "changelog") ??
    stringField(settings, "output_file") ??
    `CHANGELOG.${stringField(settings, "format") ?? "rst"}`;
  const ignore = [stringField(settings, "skip_fragments") ?? "README.*"];
  return [{ path: path(), settingsFile, changelog, ignore }];
}
