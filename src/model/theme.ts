import { z } from "zod";

const text = z.string().trim().min(1);

// It goes into a style sheet, so it must not be able to end its declaration.
export const colorSchema = z
  .string()
  .regex(/^(?:#[\da-f]{3,8}|[a-z]+|(?:rgb|hsl|oklch)a?\([\w\s.,%/-]+\))$/i, {
    error: 'a CSS colour, such as "#0a7d55" or "teal"',
  });

const address = z.string().regex(/^(?:https?:\/\/|mailto:|\/)/i, {
  error: 'an address that starts with "https://" or "/"',
});

function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}$/.test(new Intl.Locale(tag).language);
  } catch {
    return false;
  }
}

const componentsSchema = z
  .strictObject({
    Layout: text.describe("The whole document around a page"),
    Header: text,
    Footer: text,
    Entry: text.describe("One note on a page that is drawn at build time"),
    Release: text.describe("The body of a release's page"),
  })
  .partial();

/** The settings that change how the site looks. Paths start at the config file's folder. */
export const themeShape = {
  lang: z.string().refine(isLanguageTag, { error: 'a language tag, such as "en" or "zh-CN"' }),
  strings: z.record(text, text).describe("Your own wording for the strings of the pages, by key"),
  logo: text.describe("An image file for the header and the browser's tab"),
  accent: z
    .union([colorSchema, z.strictObject({ light: colorSchema, dark: colorSchema })], {
      error: 'a CSS colour, such as "#0a7d55", or { light, dark }',
    })
    .describe("The colour of links and buttons"),
  css: z.array(text).describe("Style sheets to add after the site's own"),
  links: z.array(z.strictObject({ label: text, href: address })).describe("More links for the header"),
  pictureHosts: z
    .array(z.string().regex(/^[a-z\d][a-z\d.-]*$/i, { error: 'a host name, such as "images.example.com"' }))
    .describe("The hosts from which a page may load the pictures of notes"),
  editUrl: address.describe("Where a note is edited, with {file} and {line} in it"),
  components: componentsSchema.describe("Astro components to use in place of the site's own"),
};

export type ComponentName = keyof z.infer<typeof componentsSchema>;
