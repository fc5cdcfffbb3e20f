import { isWithin } from "../io/disk.js";
import { siteFile } from "./theme.js";

const ASTRO_RUNTIME = /^astro\/(?:app|compiler-runtime|runtime\/server\/index\.js)$/;

/** Keeps out of the pages' bundle what this process has loaded already: Astro's runtime and our library. */
const reuseLoaded = {
  name: "changelore:reuse-loaded",
  apply: "build",
  enforce: "pre",
  resolveId(
    id: string,
    importer = "",
    { ssr }: { ssr?: boolean | undefined },
  ): { id: string; external: true } | undefined {
    const isLoaded = ASTRO_RUNTIME.test(id) || (id.startsWith("#lib/") && isWithin(siteFile("."), importer));
    return ssr && isLoaded ? { id: import.meta.resolve(id), external: true } : undefined;
  },
} as const;

const skipNeedless = {
  name: "changelore:skip-needless",
  enforce: "post",
  config(
    config: { optimizeDeps?: { include?: string[] } },
    { isSsrBuild }: { isSsrBuild?: boolean },
  ): object {
    // Astro lists here what its dev toolbar needs, even where that is off.
    if (config.optimizeDeps) config.optimizeDeps.include = [];
    // The pages' bundle is run once and deleted, so its size does not matter.
    return isSsrBuild ? { build: { rollupOptions: { treeshake: false } } } : {};
  },
} as const;

/** Vite plugins that spare changelore's own Astro project the work that no file of the site depends on. */
export const LEAN_PLUGINS = [reuseLoaded, skipNeedless];
