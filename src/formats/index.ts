import { basename, dirname } from "node:path";
import { isFragmentFolder } from "../inputs/discover.js";
import type { InputFile } from "../inputs/read.js";
import type { Limits, ParsedFile } from "../model/index.js";
import type { ParseOptions } from "../parse/index.js";
import { parseJson } from "../util/parse-json.js";
import { looksLikeCatalog, readCatalog } from "./catalog.js";
import { type Candidate, type FragmentFormat, fragmentFormat } from "./fragments/recognise.js";
import { DATA_FILE } from "./names.js";

/** An input with all that is needed to read it. A reader's result may depend on nothing else: it is cached. */
export interface Job extends InputFile {
  options: ParseOptions;
  limits: Limits;
}

/** `takes` runs on every input of every run, so it stays light; the others import what they need. */
export interface Reader {
  takes(file: InputFile): boolean;
  /** Its files are JSON or YAML, to which the limits on Markdown do not apply. */
  isData?: true;
  /** What one file says by itself. */
  read?(job: Job): Promise<ParsedFile[]>;
  /** For files that change what others say: it gets all of its own at once, after the others are read. */
  amend?(parsed: ParsedFile[], jobs: Job[]): Promise<ParsedFile[]>;
}

const GITHUB_RELEASES = /^\s*\[\s*\{[\s\S]{0,5000}?"tag_name"\s*:/;
const KREL_NOTE = /"\d+"\s*:\s*\{/;

/** The first row that takes a file reads it. A file that none takes, such as a `package.json`, is passed over. */
const READERS: readonly Reader[] = [
  { takes: looksLikeCatalog, isData: true, read: readExportedCatalog },
  { takes: (file) => GITHUB_RELEASES.test(file.text), isData: true, read: readReleases },
  { takes: (file) => isKrelJson(file) || isKrelMap(file), isData: true, amend: addKrel },
  { takes: (file) => formatOf(file) === "release-note", read: readFragment, amend: dropReleased },
  { takes: (file) => formatOf(file) !== undefined, read: readFragment },
  { takes: (file) => file.named || !DATA_FILE.test(file.name), read: readMarkdown },
];

export function readerFor(file: InputFile): Reader | undefined {
  return READERS.find((reader) => reader.takes(file));
}

/** Whether a file is read as a changelog, and is no fragment, export or other data. */
export function isChangelog(file: InputFile): boolean {
  return readerFor(file)?.read === readMarkdown;
}

/** The files that a reader takes. An export that merely lies in a folder of changelogs would repeat them. */
export function readable(files: readonly InputFile[]): InputFile[] {
  const taken = files.filter(readerFor);
  const isStrayExport = (file: InputFile): boolean => !file.named && looksLikeCatalog(file);
  const hasNotes = taken.some((file) => !file.named && !isStrayExport(file));
  return hasNotes ? taken.filter((file) => !isStrayExport(file)) : taken;
}

async function readExportedCatalog(job: Job): Promise<ParsedFile[]> {
  const { unlinkCatalog } = await import("../link/index.js");
  return unlinkCatalog(await readCatalog(job));
}

async function readReleases(job: Job): Promise<ParsedFile[]> {
  const { readGitHubReleases } = await import("./github-releases.js");
  return readGitHubReleases(job);
}

/** True of a damaged file too, so that it is reported and not read as Markdown. */
function isKrelJson({ name, text }: InputFile): boolean {
  const isJson = /\.json$/i.test(name) || /^\s*\{/.test(text);
  return isJson && text.includes('"pr_number"') && KREL_NOTE.test(text);
}

function isKrelMap({ name, text }: InputFile): boolean {
  return /\.ya?ml$/i.test(name) && /^releasenote:/m.test(text);
}

/** A map may bring back a note that the JSON withholds, so the two are read together. */
async function addKrel(parsed: ParsedFile[], jobs: Job[]): Promise<ParsedFile[]> {
  const { parseKrel } = await import("./krel/index.js");
  const files = jobs.map((job) => ({ ...job, options: { ...job.options, file: job.name } }));
  const drafts = files.filter(isKrelJson).map((file) => ({ ...file, json: parseJson(file.text, file.name) }));
  return [
    ...parsed,
    ...parseKrel(
      drafts,
      files.filter((file) => !isKrelJson(file)),
    ),
  ];
}

export function asCandidate({ name, path, text }: InputFile): Candidate {
  const place = path ?? name;
  return { name: basename(place), text, inFragmentFolder: isFragmentFolder(dirname(place)) };
}

export function formatOf(file: InputFile): FragmentFormat | undefined {
  return fragmentFormat(asCandidate(file));
}

async function readFragment(job: Job): Promise<ParsedFile[]> {
  const { parseFragment } = await import("./fragments/index.js");
  const format = formatOf(job);
  return format ? [parseFragment(format, asCandidate(job), job.options)] : [];
}

async function dropReleased(parsed: ParsedFile[], jobs: Job[]): Promise<ParsedFile[]> {
  const { withoutReleased } = await import("./fragments/released.js");
  return withoutReleased(parsed, new Set(jobs.map(({ name }) => name)));
}

async function readMarkdown({ text, options }: Job): Promise<ParsedFile[]> {
  const { parseFile } = await import("../parse/index.js");
  return [parseFile(text, options)];
}
