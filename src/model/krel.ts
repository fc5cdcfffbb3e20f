import { z } from "zod";

const text = z.string({ error: "text" });
const flag = z.boolean({ error: "true or false" }).nullish();
const labels = z.array(text, { error: "a list of labels" }).nullish();
const NUMBER = { error: "a pull request's number" };
const pr = z.union(
  [
    z.int().positive(NUMBER),
    z
      .string()
      .regex(/^[1-9]\d{0,8}$/, NUMBER)
      .transform(Number),
  ],
  NUMBER,
);

const document = z.object(
  { url: text, type: text.nullish(), description: text.nullish() },
  { error: "a link with a url" },
);

/** What a map may replace. */
const editable = z.object(
  {
    text: text.nullish(),
    author: text.nullish(),
    kinds: labels,
    sigs: labels,
    areas: labels,
    documentation: z.array(document, { error: "a list of links" }).nullish(),
    action_required: flag,
    do_not_publish: flag,
  },
  { error: "the fields of a note" },
);

/** One note in the JSON of krel, Kubernetes' release tool. */
export const krelNoteSchema = editable.extend({
  text,
  pr_number: pr,
  pr_url: text.nullish(),
  author_url: text.nullish(),
  commit: text.nullish(),
  is_mapped: flag,
  release_version: text.nullish(),
});

const cve = z.object(
  {
    id: text.regex(/^CVE-\d{4}-\d{4,}$/, { error: "an id such as CVE-2024-1234" }),
    title: text.nullish(),
    description: text.nullish(),
    issue: text.nullish(),
    vector: text.nullish(),
    rating: text.nullish(),
    score: z.number({ error: "a number" }).nullish(),
  },
  { error: "the fields of a CVE" },
);

/** An editor's correction of one note, or the vulnerability that its pull request fixes. */
export const krelMapSchema = z.object(
  {
    pr,
    releasenote: editable.nullish(),
    datafields: z.object({ cve: cve.nullish() }, { error: 'fields such as "cve"' }).nullish(),
  },
  { error: '"pr", with "releasenote" or "datafields"' },
);

export type KrelCve = z.output<typeof cve>;
export type KrelNote = z.output<typeof krelNoteSchema>;
export type KrelMap = z.output<typeof krelMapSchema>;
