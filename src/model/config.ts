import type { PluggableList } from "unified";
import { z } from "zod";
import type { Limits } from "../util/limits.js";
import { dialectSettingSchema } from "./dialect.js";
import { versionSchemeSchema } from "./release.js";
import { colorSchema, themeShape } from "./theme.js";

const text = z.string().trim().min(1);
const count = z.int().positive();

// Full-width letters would make a second kind that looks like the first.
const isKindId = (id: string): boolean =>
  /^[\p{Ll}\p{Lo}\d][\p{Ll}\p{Lo}\d-]*$/u.test(id) && id === id.normalize("NFKC");

const kindId = z.string().refine(isKindId, { error: 'a kind in lower case, such as "bug" or "api-change"' });

const repository = text.regex(
  /^(?:(?:github|gitlab|bitbucket):)?[\w.-]+\/[\w.-]+$|:\/\/.+\/.|^[^@]+@[^:]+:./,
  {
    error: 'a repository, such as "owner/name" or "https://gitlab.com/group/name"',
  },
);

function isEncoding(label: string): boolean {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}

const encoding = z.string().refine(isEncoding, { error: 'an encoding, such as "windows-1252" or "gbk"' });

const dates = z.union(
  [z.literal("git"), z.record(text, z.iso.date({ error: "a date written as YYYY-MM-DD" }))],
  { error: '"git", or an object of versions and their dates' },
);

const limitsSchema = z.strictObject({
  fileSize: count.describe("Bytes in one input"),
  totalSize: count.describe("Bytes in all inputs"),
  downloadSize: count.describe("Bytes in one download"),
  nesting: count.describe("Levels of lists and quotes in Markdown"),
  lineLength: count.describe("Characters in one line of Markdown"),
  fileItems: count.describe("List items and headings in one input"),
  totalItems: count.describe("List items and headings in all inputs"),
  fileMarks: count.describe("Lines and Markdown marks in one input"),
});

export const configSchema = z
  .strictObject({
    $schema: z.string(),
    inputs: z.array(text).describe("Files, folders, globs or addresses to read"),
    encoding: encoding.describe("The encoding of files that have no byte order mark; UTF-8 by default"),
    out: text.describe("The folder that `build` writes"),
    base: z.string().describe("The path that the site is served under"),
    site: z.url({ protocol: /^https?$/, error: 'an address, such as "https://example.com"' }),
    title: text,
    description: text,
    repository: repository.describe("Where a bare #123 or @login links to"),
    mainPackage: text.describe("Among several packages, the one whose release ids are plain versions"),
    versionScheme: z
      .union([versionSchemeSchema, z.record(text, versionSchemeSchema)], {
        error: `one of ${versionSchemeSchema.options.join(", ")}, or an object of packages and their schemes`,
      })
      .describe("How versions are ordered"),
    dialect: dialectSettingSchema.describe("How notes are read: a dialect's name, or switches"),
    sections: z.record(text, kindId).describe("Section headings and their kinds"),
    kinds: z.record(kindId, z.strictObject({ label: text, color: colorSchema }).partial()),
    groups: z.strictObject({ label: text, names: z.array(text).default([]) }).describe("In place of SIGs"),
    dates: dates.describe("Dates for the releases whose notes give none"),
    versions: z.record(text, text).describe("Files that have no release heading, and their versions"),
    remarkPlugins: z.custom<PluggableList>(Array.isArray, { error: "a list of remark plugins" }),
    rules: z.record(text, z.enum(["off", "info", "warning", "error"])).describe("How `check` grades a rule"),
    exemptPaths: z.array(text).describe("Files, folders and globs whose change needs no note"),
    limits: limitsSchema.partial(),
    pendingNotes: z
      .enum(["except-security", "all", "none"])
      .describe("Which notes that are not released yet a built site shows"),
    catalogJson: z.boolean().describe("Whether a site has the whole catalog as api/v1/catalog.json"),
    lifecycle: z
      .union([text, z.array(text)], { error: "a file, or a list of files" })
      .describe(
        "Tables of API removals in the form of Pluto's versions.yaml, for `diff --uses` and the site",
      ),
    accept: z
      .array(z.union([text, count], { error: "a pull request's number, a change id or an advisory id" }))
      .describe("Notes and advisories that were read and dealt with, and trip no gate"),
    allowOutsideLinks: z.boolean().describe("Follow symbolic links that lead out of the project"),
    ...themeShape,
  })
  .partial();

/** Settings as a user writes them. */
export type Config = z.input<typeof configSchema>;

export type CheckedConfig = z.output<typeof configSchema>;
export type { Limits };

/** The config file and the caller's settings together, with defaults filled in. */
export interface ResolvedConfig extends Omit<CheckedConfig, "$schema"> {
  /** The working folder. */
  cwd: string;
  /** The config file that was read, if any. */
  file: string | null;
  /** As written; relative ones start at `inputRoot`. Empty where the usual names apply. */
  inputs: string[];
  inputRoot: string;
  /** The inputs are the config file's, and not the caller's. */
  inputsAreFromFile: boolean;
  /** An absolute path. Without one, `build` chooses a folder. */
  out: string | undefined;
  /** Absolute paths. */
  lifecycle?: string[] | undefined;
  /** Starts and ends with `/`. */
  base: string;
  sections: NonNullable<CheckedConfig["sections"]>;
  kinds: NonNullable<CheckedConfig["kinds"]>;
  versions: NonNullable<CheckedConfig["versions"]>;
  remarkPlugins: PluggableList;
  limits: Limits;
}
