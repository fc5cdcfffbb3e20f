import { z } from "zod";

const nameSchema = z.enum(["standard", "changesets", "kubernetes"]);

const switchesSchema = z.strictObject({
  commitPrefixes: z.boolean().describe("`fix:`, `[fix]` or `**Fixed**` before a note gives its kind"),
  inlinePullRequests: z
    .boolean()
    .describe("A number in the sentence is the note's pull request, if it has no other"),
  fullTrailers: z
    .boolean()
    .describe("Every note ends in `(#1, @login)`, so a note runs on until that trailer"),
  paragraphNotes: z.boolean().describe("A paragraph can be a note without `(#1, @login)`"),
  genericHeadingKinds: z.boolean().describe('"Other" and "Changes" give a kind to the notes below them'),
  colonHeadings: z.boolean().describe('After "Bug fixes:" and its list, any such line starts a new section'),
  majorChangesBreak: z.boolean().describe('"Major Changes" require action in any release, not only in x.0.0'),
  groupHeadings: z.boolean().describe('A heading such as "Storage" names a SIG, even without the word "SIG"'),
  draftFileNames: z.boolean().describe("A file named `release-notes-1.31.md` holds version 1.31.0"),
});

export const dialectSettingSchema = z.union(
  [nameSchema, switchesSchema.extend({ extends: nameSchema }).partial()],
  { error: '"standard", "changesets", "kubernetes", or an object of switches' },
);

export type DialectName = z.output<typeof nameSchema>;

/** A project's house style, as the switches that decide how its notes are read. */
export type Dialect = z.output<typeof switchesSchema>;

/** A dialect's name, or switches laid over the dialect in `extends`, or else over the detected one. */
export type DialectSetting = z.output<typeof dialectSettingSchema>;
