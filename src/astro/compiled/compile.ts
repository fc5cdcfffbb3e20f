// Bundles the built-in pages once, when the package is compiled, so that a user's build need not.
import { join } from "node:path";
import type { AstroIntegration } from "astro";
import { passthroughImageService } from "astro/config";
import { readBytes } from "../../io/disk.js";
import { addFiles, emptyFolder, moveContents } from "../../io/folders.js";
import { componentsOutsideRoot } from "../outside-root.js";
import { astroConfig, inAstroProject } from "../own-project.js";
import { siteFile, themeModules } from "../theme.js";
import { virtualModules } from "../virtual.js";
import { COMPILED_FOLDER } from "./folder.js";

/** The pages and the command then share one copy of each module, and of what it remembers. */
const libOutsideServer = {
  name: "changelore:lib",
  enforce: "pre" as const,
  resolveId: (id: string, _importer: unknown, { ssr }: { ssr?: boolean }) =>
    ssr && id.startsWith("#lib/") ? { id, external: true } : undefined,
};

/** Scripts must find each other under any base. */
function relativeInBrowser(_file: string, { ssr }: { ssr: boolean }): { relative: true } | undefined {
  return ssr ? undefined : { relative: true };
}

const adapter: AstroIntegration = {
  name: "changelore:compiled-pages",
  hooks: {
    "astro:config:setup": ({ injectRoute, addMiddleware, updateConfig }) => {
      addMiddleware({ entrypoint: siteFile("compiled/middleware.ts"), order: "pre" });
      injectRoute({ pattern: "/", entrypoint: siteFile("compiled/page.astro") });
      const modules = themeModules({ file: null, cwd: "" }, [], false);
      updateConfig({
        output: "server",
        image: { service: passthroughImageService() },
        vite: {
          plugins: [virtualModules(modules), componentsOutsideRoot(), libOutsideServer],
          // With its runtime inside, the bundle does not depend on which Astro a user has.
          ssr: { noExternal: true },
          experimental: { renderBuiltUrl: relativeInBrowser },
        },
      });
    },
    "astro:config:done": ({ setAdapter }) => {
      setAdapter({
        name: adapter.name,
        serverEntrypoint: siteFile("compiled/entry.ts"),
        exports: ["renderPages"],
        supportedAstroFeatures: { serverOutput: "stable" },
      });
    },
  },
};

export function compilePages(): Promise<void> {
  return inAstroProject(async ({ build }, root) => {
    await build({ ...astroConfig(root, { base: "/" }, adapter), integrations: [], adapter });
    emptyFolder(COMPILED_FOLDER);
    moveContents(join(root, "dist"), COMPILED_FOLDER);
    const license = readBytes(join(root, "node_modules/astro/LICENSE"));
    await addFiles(COMPILED_FOLDER, [["server/LICENSE-Astro", () => license]]);
  });
}
