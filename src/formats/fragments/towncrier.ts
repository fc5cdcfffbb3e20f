import { escapeText, link } from "../../markdown/inline.js";
import { field, itemsIn, stringField, stringsIn } from "../../util/fields.js";
import type { Format, SettingsReader } from "../format.js";
import type { FormatInput, FragmentFolder, InputFile } from "../input-file.js";
import { TEXT_FILE } from "../names.js";
import {
  baseName,
  hasReleaseHeading,
  holdsReleases,
  mayBePlainFragment,
  ONLY_VERSION,
  stemOf,
} from "./detect.js";
import type { FragmentContent } from "./parse.js";
import { markdownOf } from "./rst.js";

const DEFAULT_TYPES = {
  feature: "Features",
  bugfix: "Bugfixes",
  doc: "Improved Documentation",
  removal: "Deprecations and Removals",
  misc: "Misc",
};

/** `12`, `PROJ-12`, or `+anything` for a note with no issue. */
const ISSUE = String.raw`^(?:\d+|\+.*|[a-z]+-\d+)`;
/** `12.bugfix`, `PROJ-12.perf.2`: a fragment's name whatever the types are. */
const ISSUE_AND_TYPE = new RegExp(String.raw`${ISSUE}\.[a-z][\w-]*(?:\.\d+)?$`, "i");
const TYPE = /\.([a-z][\w-]*)(?:\.\d+)?$/i;
const NUMBER = /^(?:(?:gh|pr|issue)-?)?(\d{1,9})$/i;
const TRACKER_KEY = /^[A-Z][A-Z\d]+-\d+$/;
const ADDRESS = /https?:\/\/[^\s<>()`]+/;

/** The whole file is one note, and its name gives the issue and the type: `12.bugfix.md`. */
export const towncrier: Format = {
  name: "towncrier",
  type: "fragment",
  // A fragment needs no ending, but outside a fragment folder `1.png` and `login.feature` are something else.
  files: new RegExp(
    String.raw`(?:${ISSUE}\.(?:[a-z]{5,}|bug|docs?|feat|fix|misc|perf)|\.(?:bugfix|removal))(?:\.\d+)?$`,
    "i",
  ),
  folders: ["newsfragments", "changes.d", "news.d"],
  detect,
  findFolders,
  read: (input, { parseNotes }) => [parseNotes(readContent(input), input)],
};

/** Any other text in a fragment folder that no tool owns is read in the same way, as one note. */
export const plainNote: Format = {
  name: "plain-note",
  type: "fragment",
  detect: (file) =>
    file.folder !== undefined && !file.folder.tool && TEXT_FILE.test(baseName(file)) && !holdsReleases(file),
  read: towncrier.read,
};

function detect(file: InputFile): boolean {
  const { folder, text } = file;
  if (folder?.tool === "towncrier" && parseName(file).isKnownType) return true;
  if (!mayBePlainFragment(file) || ONLY_VERSION.test(stemOf(file))) return false;
  if (folder) return ISSUE_AND_TYPE.test(stemOf(file)) || (!folder.tool && parseName(file).isKnownType);
  return (
    (ISSUE_AND_TYPE.test(stemOf(file)) || /\.(?:bugfix|removal)$/.test(stemOf(file))) &&
    !hasReleaseHeading(text)
  );
}

function typesOf({ folder }: InputFile): Map<string, string> {
  return new Map(Object.entries((folder?.tool === "towncrier" && folder.types) || DEFAULT_TYPES));
}

/** As in towncrier, the type is the last part of the name that is one, and all before it is the issue. */
function parseName(file: InputFile): { issue: string; type: string | undefined; isKnownType: boolean } {
  const [parts, types] = [baseName(file).split("."), typesOf(file)];
  const index = parts.findLastIndex((part) => types.has(part));
  if (index > 0) return { issue: parts.slice(0, index).join("."), type: parts[index], isKnownType: true };
  const stem = stemOf(file);
  return { issue: stem.replace(TYPE, ""), type: TYPE.exec(stem)?.[1], isKnownType: false };
}

function readContent(input: FormatInput): FragmentContent {
  const { issue, type, isKnownType } = parseName(input);
  const settings = input.folder?.tool === "towncrier" ? input.folder : undefined;
  const number = NUMBER.exec(issue)?.[1];
  const url = ADDRESS.exec(settings?.issueFormat ?? "")?.[0].replaceAll("{issue}", () =>
    issue.replace(/^0+(?=\d+$)/, ""),
  );
  // Words are kept even for a type with `showcontent = false`, since `release` deletes the file.
  const text =
    input.text.trim() === "" && hasIssue(issue, settings)
      ? citation(number ? `#${Number(number)}` : issue, url)
      : markdownOf(input);
  const note = {
    markdown: number === undefined && TRACKER_KEY.test(issue) ? withTrackerKey(text, issue, url) : text,
    line: 1,
    label: type,
    title: settings && typesOf(input).get(type ?? ""),
    parentSection: settings?.section,
    tickets: number === undefined ? [] : [Number(number)],
    ticketUrl: url,
  };
  if (!settings || isKnownType) return { notes: [note] };
  const types = [...typesOf(input).keys()].join(", ");
  const message = `Found the type "${type}" in the file's name; expected one of towncrier's types: ${types}.`;
  return { notes: [note], errors: [{ line: 1, message }] };
}

/** With towncrier's settings, any name that does not start with `+` is an issue. Without them, it must look like one. */
function hasIssue(issue: string, settings: FragmentFolder | undefined): boolean {
  return settings ? !issue.startsWith("+") : NUMBER.test(issue) || TRACKER_KEY.test(issue);
}

function citation(label: string, url: string | undefined): string {
  return url ? link(escapeText(label), url) : escapeText(label);
}

/** An entry's references are numbers, so a key such as `PROJ-12` follows the text, as towncrier prints it. */
function withTrackerKey(text: string, key: string, url: string | undefined): string {
  const words = text.trimEnd();
  if (words === "" || words.includes(key)) return text;
  const endsInBlock = /^\s*(?:```|~~~|\[[^\]]+\]:)/.test(words.slice(words.lastIndexOf("\n") + 1));
  return `${words}${endsInBlock ? "\n\n" : " "}(${citation(key, url)})\n`;
}

/** One folder for each of the settings' sections. */
async function findFolders(readSettings: SettingsReader): Promise<FragmentFolder[]> {
  for (const settingsFile of ["towncrier.toml", "pyproject.toml"]) {
    const settings = field(field(await readSettings(settingsFile, "tool.towncrier"), "tool"), "towncrier");
    if (!settings) continue;
    const setting = (key: string): string | undefined => stringField(settings, key);
    const directory = setting("directory");
    const inPackage = `${setting("package_dir") ?? "."}/${setting("package") ?? "."}`;
    const types = typesIn(settings);
    const sections = itemsIn(field(settings, "section"));
    return (sections.length > 0 ? sections : [{}]).map((section) => {
      const path = stringField(section, "path") ?? ".";
      return {
        path: directory ? `${directory}/${path}` : `${inPackage}/${path}/newsfragments`,
        settingsFile,
        changelog: setting("filename") ?? "NEWS.rst",
        types: Object.fromEntries(types.map(({ key, title }) => [key, title])),
        ignore: [
          ...stringsIn(field(settings, "ignore")),
          ...(setting("template")?.split("/").slice(-1) ?? []),
        ],
        section: stringField(section, "name"),
        issueFormat: setting("issue_format"),
      };
    });
  }
  return [];
}

/** Types are set as tables, `[tool.towncrier.fragment.perf]`, or as a list, `[[tool.towncrier.type]]`. */
function typesIn(settings: unknown): { key: string; title: string }[] {
  const tables = field(settings, "fragment") ?? {};
  const fromTables = Object.keys(tables)
    .sort()
    .map((key) => ({
      key,
      title: stringField(field(tables, key), "name") ?? key.charAt(0).toUpperCase() + key.slice(1),
    }));
  const fromList = itemsIn(field(settings, "type")).flatMap((type) => {
    const title = stringField(type, "name");
    const key = stringField(type, "directory") ?? title?.toLowerCase();
    return key && title ? [{ key, title }] : [];
  });
  const types = fromTables.length > 0 ? fromTables : fromList;
  if (types.length > 0) return types;
  return Object.entries(DEFAULT_TYPES).map(([key, title]) => ({ key, title }));
}
