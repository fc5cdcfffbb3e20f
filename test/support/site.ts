import { parseChangelog } from "../../src/index.js";
import { createMarkdownParser } from "../../src/markdown/parser.js";
import { createSite } from "../../src/render/site/index.js";
import { vocabularyOf } from "../../src/view/vocabulary.js";

/** What the pages would be made of, with no Astro and no disk. */
export const siteOfCatalog = (catalog, settings = {}) =>
  createSite(
    catalog,
    {
      mount: { root: "/", trailingSlash: true },
      hasPages: true,
      origin: null,
      feedPrefix: "",
      vocabulary: vocabularyOf({}),
      links: [],
      dataFolder: "data/",
      ...settings,
    },
    createMarkdownParser({}),
  );

export const siteOf = (markdown, settings) => siteOfCatalog(parseChangelog(markdown), settings);
