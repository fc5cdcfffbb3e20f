import type { AstroIntegration } from "astro";
import { createReloader, type LoadOptions, loadProject } from "../inputs/index.js";
import { ChangeloreError } from "../util/errors.js";
import { createIntegration, type IntegrationOptions } from "./integration.js";

export { changelogLoader, type LoaderOptions } from "./loader.js";

/** Any setting of the config file but those that Astro's own config decides. */
export interface ChangeloreOptions extends Omit<LoadOptions, "cwd" | "out" | "base" | "site"> {
  /** Where the pages go, under Astro's `base`: `/changelog` unless given. */
  route?: string;
}

/** Mounts the release notes, with search and all their pages, in an Astro or Starlight site. */
export default function changelore({
  route = "/changelog",
  ...options
}: ChangeloreOptions = {}): AstroIntegration {
  if (!/^[\w/~-]*(?:\.[\w/~-]+)*$/.test(route) || /(?:^|\/)\./.test(route)) {
    throw new ChangeloreError(`route: expected a path such as "/changelog", found "${route}".`);
  }
  const reload = createReloader();
  const load: IntegrationOptions["load"] = (cwd, isDev) =>
    (isDev ? reload : loadProject)({ ...options, cwd });
  return createIntegration({ route, standalone: false, load });
}
