import { z } from "zod";

/** One value or a list of them; a key with nothing after it is an empty list. */
function list<T extends z.ZodType>(item: T): z.ZodPreprocess<z.ZodArray<T>> {
  return z.preprocess((value) => [value ?? []].flat(), z.array(item));
}

/** YAML reads a login such as `007` as a number, so a fragment's YAML is read with every value as text. */
const name = z.string({ error: "a name" }).trim().min(1, { error: "a name" });

const NUMBER = { error: 'a number, such as 123 (a bare "#" starts a comment)' };
const number = z
  .string(NUMBER)
  .regex(/^#?[1-9]\d{0,14}$/, NUMBER)
  .transform((text) => Number(text.replace("#", "")));

const flag = z.stringbool({ error: "true or false" });

/** The front matter of changelore's own fragment. The keys are named after the options of `add`. */
export const fragmentSchema = z.strictObject(
  {
    kind: name.optional(),
    pr: list(number),
    issue: list(number),
    author: list(name),
    sig: list(name),
    package: list(name),
    scope: name.optional(),
    actionRequired: flag.default(false),
    draft: flag.optional(),
  },
  { error: 'keys with values, such as "kind: bug"' },
);

export type Fragment = z.output<typeof fragmentSchema>;

const BUMP = { error: "a bump: major, minor, patch or none" };

/** The front matter of a changeset: each package's bump. */
export const changesetSchema = z
  .object({}, { error: 'packages with their bumps, such as "my-package: patch"' })
  .catchall(z.string(BUMP).regex(/^(?:major|minor|patch|none)$/i, BUMP))
  .refine((bumps) => !("" in bumps), { error: "a package's name before each bump" });

/** A changie fragment. What `custom` holds is each project's own choice. */
export const changieSchema = z.looseObject(
  {
    body: z.string({ error: "the note's text" }).optional(),
    kind: z.string({ error: "a name" }).optional(),
    component: z.string({ error: "a name" }).optional(),
    project: z.string({ error: "a name" }).optional(),
    custom: z.record(z.string(), z.unknown()).catch({}),
  },
  { error: 'keys with values, such as "body: Fix a crash"' },
);

export type ChangieFragment = z.output<typeof changieSchema>;
