import type { ChangieFragment } from "../../model/fragment.js";
import { field, itemsIn, stringField } from "../../util/fields.js";
import type { Format, SettingsReader } from "../format.js";
import type { FormatInput, FragmentFolder, InputFile } from "../input-file.js";
import type { FragmentContent } from "./parse.js";

/** The names that projects usually give to the custom fields that an entry has a place for. */
const PR = /^(?:prs?|mr|pull.?request)(?:.?number)?$/i;
const ISSUE = /^issues?(?:.?number)?$/i;
const AUTHOR = /^authors?$/i;
const BREAKING = /^breaking$/i;

const NUMBER = /^#?[1-9]\d{0,8}$/;
const YAML_FILE = /\.ya?ml$/i;
const MAX_UNKNOWN_KEYS = 20;

/** A YAML file with `kind` and `body`, and the project's own fields under `custom`. */
export const changie: Format = {
  name: "changie",
  type: "fragment",
  files: YAML_FILE,
  folders: [".changes"],
  detect,
  findFolders,
  read(input, { readYaml, changieSchema, parseNotes }) {
    const documents = readYaml(input.text, changieSchema, { types: "failsafe" });
    const changes = documents.flatMap(({ value, lineOf }) => (value ? readChange(value, lineOf, input) : []));
    const content = {
      notes: changes.flatMap(({ notes }) => notes),
      leftovers: changes.flatMap(({ leftovers = [] }) => leftovers),
      errors: [...documents, ...changes].flatMap(({ errors = [] }) => errors),
    };
    return [parseNotes(content, input)];
  },
};

function detect({ name, text, folder }: InputFile): boolean {
  if (!YAML_FILE.test(name)) return false;
  const [hasBody, hasLabel] = [/^body[ \t]*:/m.test(text), /^(?:kind|time|custom)[ \t]*:/m.test(text)];
  return folder ? folder.tool === "changie" || hasBody || hasLabel : hasBody && hasLabel;
}

async function findFolders(readSettings: SettingsReader): Promise<FragmentFolder[]> {
  for (const settingsFile of [".changie.yaml", ".changie.yml"]) {
    const settings = await readSettings(settingsFile);
    if (!settings) continue;
    const setting = (key: string): string | undefined => stringField(settings, key);
    const types = itemsIn(field(settings, "kinds")).flatMap((kind) => {
      const label = stringField(kind, "label");
      return label ? [[stringField(kind, "key") ?? label, label]] : [];
    });
    const folder = {
      path: `${setting("changesDir") ?? ".changes"}/${setting("unreleasedDir") ?? "unreleased"}`,
      changelog: setting("changelogPath"),
      types: Object.fromEntries(types),
      ignore: ["versionHeaderPath", "versionFooterPath"].flatMap((key) => setting(key) ?? []),
    };
    return [{ ...folder, settingsFile }];
  }
  return [];
}

function readChange(
  { body, kind, component, project, custom, time, kindKey, kindLabel, ...otherKeys }: ChangieFragment,
  lineOf: (key: string) => number,
  { folder }: FormatInput,
): FragmentContent {
  const fields = Object.entries(custom).map(([name, value]) => ({ name, value: valueText(value) }));
  const words = (key: RegExp): string[] =>
    fields.flatMap(({ name, value }) => (key.test(name) ? wordsIn(value) : []));
  const numbers = (key: RegExp): number[] =>
    words(key).flatMap((word) => (NUMBER.test(word) ? Number(word.replace("#", "")) : []));
  const unused = fields.filter(({ name, value }) => !fitsEntry(name, value));
  const spelled = unused.map(({ name, value }) => `${name}: ${value}`);
  // A kind with `skipBody` says everything in its custom fields.
  const markdown = body ?? spelled.join(", ");
  if (body === undefined && markdown === "")
    return {
      notes: [],
      errors: [{ line: lineOf("body"), message: "Found no body; expected the note's text." }],
    };

  const [prs, issues] = [numbers(PR), numbers(ISSUE)];
  const note = {
    markdown,
    line: lineOf("body"),
    label: kind || undefined,
    title: Object.entries(folder?.types ?? {}).find(([key]) => key === kind)?.[1],
    scope: component || undefined,
    packages: project ? [{ name: project }] : [],
    authors: words(AUTHOR),
    actionRequired: words(BREAKING).some((word) => /^(?:true|yes)$/i.test(word)),
    ...(prs.length > 0 ? { prs, issues } : { tickets: issues }),
  };
  const leftovers = [
    ...(body === undefined ? [] : spelled).map((text) => ({ line: lineOf("custom"), text })),
    ...Object.entries(otherKeys)
      .slice(0, MAX_UNKNOWN_KEYS)
      .map(([key, value]) => ({ line: lineOf(key), text: `${key}: ${valueText(value)}` })),
  ];
  return { notes: [note], leftovers };
}

/** Whether the entry holds all that a custom field says. */
function fitsEntry(name: string, value: string): boolean {
  if (PR.test(name) || ISSUE.test(name)) return wordsIn(value).every((word) => NUMBER.test(word));
  if (BREAKING.test(name)) return /^(?:true|yes|false|no|)$/i.test(value);
  return AUTHOR.test(name) || value === "";
}

/** changie writes only text. A nested value is not spelled out, since through a YAML alias it may hold itself. */
function valueText(value: unknown): string {
  return [value ?? []]
    .flat()
    .map((item) => (typeof item === "string" ? item.trim() : "…"))
    .join(", ");
}

function wordsIn(value: string): string[] {
  return value.match(/[^\s,]+/g) ?? [];
}
