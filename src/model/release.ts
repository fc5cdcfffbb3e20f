import { z } from "zod";
import { sourceSchema } from "./source.js";

const proseSchema = z
  .object({
    role: z
      .enum(["themes", "security", "action-required", "known-issues", "dependencies", "downloads", "other"])
      .describe("The part of the release that it stands in"),
    section: z.array(z.string()).describe("The headings above it as plain text, outermost first"),
    markdown: z.string().describe("As written, followed by the definitions of its reference links"),
    source: sourceSchema,
    fromGuide: z
      .literal(true)
      .optional()
      .describe("It is from an upgrade guide, and not from the release's notes"),
  })
  .meta({ id: "Prose", description: "A run of a release's text that is no entry" });

const downloadSchema = z
  .object({
    group: z.string().nullable().describe("The heading above its table, such as `Client Binaries`"),
    name: z.string(),
    url: z.string().nullable(),
    hashes: z.array(z.object({ algorithm: z.string(), value: z.string() })),
  })
  .meta({ id: "Download" });

const imageSchema = z
  .object({
    name: z.string().describe("registry/image:tag"),
    url: z.string().nullable(),
    architectures: z.array(z.object({ name: z.string(), url: z.string().nullable() })),
  })
  .meta({ id: "Image" });

export const versionSchemeSchema = z.enum([
  "semver",
  "pep440",
  "maven",
  "lettered",
  "decimal",
  "debian",
  "general",
]);

export const releaseSchema = z
  .object({
    id: z.string().describe("The version; `package@version` among several packages, but for the main one"),
    path: z.string().describe("The id made safe for an address and any disk"),
    package: z.string().nullable(),
    version: z.string().describe("No leading v; `unreleased` for pending notes"),
    line: z.string().nullable().describe("The maintenance branch, such as `1.26`"),
    date: z.iso.date().nullable(),
    prerelease: z.boolean(),
    previous: z.string().nullable().describe("The release its notes are relative to; the inputs may lack it"),
    previousInferred: z
      .literal(true)
      .optional()
      .describe("The text names no base, so the versions and dates gave `previous`"),
    source: sourceSchema,
    yanked: z.boolean(),
    announced: z.literal(true).optional().describe("It has its version, but is not yet released"),
    url: z.string().nullable().describe("Where its heading links to"),
    prose: z.array(proseSchema),
    downloads: z.array(downloadSchema),
    images: z.array(imageSchema),
    versionScheme: versionSchemeSchema.optional().describe("How its package's versions are ordered"),
  })
  .meta({ id: "Release" });

export type VersionScheme = z.infer<typeof versionSchemeSchema>;
export type Prose = z.infer<typeof proseSchema>;
export type Download = z.infer<typeof downloadSchema>;
export type Image = z.infer<typeof imageSchema>;
export type Release = z.infer<typeof releaseSchema>;
