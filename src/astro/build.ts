import type { Project } from "../inputs/index.js";
import { buildWithCompiledPages, hasCompiledPages } from "./compiled/build.js";

/** Builds the whole site into an empty folder. Only the user's own styles or components need the bundler. */
export async function buildSite(
  project: Project,
  folder: string,
  inform: (message: string) => void,
): Promise<void> {
  const { css = [], components = {} } = project.config;
  if (css.length + Object.keys(components).length === 0 && hasCompiledPages())
    return buildWithCompiledPages(project, folder, inform);
  const { buildWithAstro } = await import("./own-project.js");
  return buildWithAstro(project, folder, inform);
}
