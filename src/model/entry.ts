import { z } from "zod";
import { sourceSchema } from "./source.js";

const referenceSchema = z
  .object({
    number: z.int(),
    repository: z.string().nullable().describe("owner/name"),
    url: z.string().nullable(),
    related: z.literal(true).optional().describe("The note only refers to this issue, as in `refs #12`"),
  })
  .meta({ id: "Reference", description: "A pull request or an issue" });

const authorSchema = z.object({ login: z.string(), url: z.string().nullable() }).meta({ id: "Author" });

const topicMentionSchema = z
  .object({
    name: z.string(),
    type: z.enum(["gate", "flag", "api", "metric"]),
    stage: z
      .enum(["alpha", "beta", "ga", "deprecated", "removed", "mentioned"])
      .describe("What the note states for this name in its own release"),
  })
  .meta({ id: "TopicMention" });

export const entrySchema = z
  .object({
    id: z.string().describe("Unchanged when files are renamed or other notes edited"),
    release: z.string().nullable().describe("Null for a scrap with no version"),
    change: z.string(),
    kind: z
      .string()
      .describe("A built-in kind or one from config; `uncategorized` where the source does not say"),
    inferredKinds: z
      .array(z.string())
      .default([])
      .describe("What the wording says beyond `kind`, likeliest first; at most two"),
    text: z.string().describe("Plain; without the trailer, a kind tag or a leading action-required mark"),
    markdown: z
      .string()
      .describe("The same words as written, followed by the definitions of its reference links"),
    prs: z.array(referenceSchema),
    authors: z.array(authorSchema),
    sigs: z.array(z.string()).describe("Slugs, such as `api-machinery`"),
    actionRequired: z.boolean().describe("An urgent upgrade note or a breaking change"),
    inferredActionRequired: z
      .boolean()
      .default(false)
      .describe("The wording asks for action, and the source has no mark"),
    source: sourceSchema,
    section: z
      .array(z.string())
      .describe("The headings and label bullets above it as plain text, outermost first"),
    scope: z.string().nullable().describe("The component that it is filed under"),
    issues: z.array(referenceSchema),
    commits: z.array(z.object({ sha: z.string(), url: z.string().nullable() })),
    cves: z.array(z.string()).describe("The CVE ids that it names, in upper case"),
    areas: z.array(z.string()).describe("Area labels, where the source has them"),
    links: z
      .array(z.object({ type: z.string(), label: z.string(), url: z.string() }))
      .describe("Documents that the source attaches to it, such as a KEP"),
    topics: z.array(topicMentionSchema),
    notInFinal: z
      .boolean()
      .describe("A pre-release has it and the final notes do not, so it may have been withdrawn"),
  })
  .meta({ id: "Entry" });

export type Reference = z.infer<typeof referenceSchema>;
export type Author = z.infer<typeof authorSchema>;
export type TopicMention = z.infer<typeof topicMentionSchema>;
export type Stage = TopicMention["stage"];
export type Entry = z.infer<typeof entrySchema>;
