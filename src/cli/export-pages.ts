import { join } from "node:path";
import type { LazyProject } from "../inputs/index.js";
import { replaceOutput } from "../io/output/index.js";
import { writeFile } from "../io/write.js";
import type { Catalog } from "../model/index.js";
import { renderPages } from "../render/pages/index.js";
import { holdBack } from "../render/site/pending.js";
import { count } from "../view/labels.js";
import { inform, plain } from "./output/terminal.js";
import { createReleaseTexts } from "./release-texts.js";

/** `catalog` is the project's, or what a query has left of it. */
export async function exportPages(project: LazyProject, catalog: Catalog, out: string): Promise<void> {
  const { config, files, jobs } = project;
  // The pages will be published, so they keep the same pending notes to themselves as a built site.
  const held = holdBack(catalog, config);
  if (held) inform(held.message);
  const shown = held?.catalog ?? catalog;
  const repositories = new Map(jobs.map(({ name, options }) => [name, options.repository]));
  const pages = renderPages(shown, {
    title: config.title ?? "Changelog",
    textOf: await createReleaseTexts(project, shown),
    repositoryOf: (file) => repositories.get(file),
  });
  await replaceOutput(out, { inputs: files, mayShare: true }, async (staging) => {
    for (const [name, text] of pages) writeFile(join(staging, name), text, { fsync: false });
  });
  inform(`Wrote ${count(pages.size, "page")} to ${plain(out)}`);
}
