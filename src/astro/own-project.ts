// Runs Astro in a project that changelore makes for the purpose.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { AstroInlineConfig, AstroIntegration } from "astro";
import type { Project } from "../inputs/index.js";
import { realPath } from "../io/disk.js";
import { addFiles, linkFolder, makePrivateFolder, moveContents } from "../io/folders.js";
import { checkTempFolder, withTemporaryPath } from "../io/temporary.js";
import { makeFolder } from "../io/write.js";
import type { ResolvedConfig } from "../model/index.js";
import { createIntegration, type IntegrationOptions } from "./integration.js";
import { siteFile } from "./theme.js";

type Astro = typeof import("astro");

const ASTRO_FOLDER = dirname(createRequire(import.meta.url).resolve("astro/package.json"));

/** Makes the smallest project that Astro accepts. The empty tsconfig keeps one above the folder from being read. */
async function scaffold(root: string): Promise<void> {
  makePrivateFolder(root);
  makeFolder(join(root, "src/pages"));
  await addFiles(
    root,
    Object.entries({ "package.json": () => '{ "type": "module" }', "tsconfig.json": () => "{}" }),
  );
  linkFolder(ASTRO_FOLDER, join(root, "node_modules/astro"));
}

export function astroConfig(
  root: string,
  config: Pick<ResolvedConfig, "base" | "site">,
  integration: AstroIntegration,
): AstroInlineConfig {
  return {
    configFile: false,
    root,
    cacheDir: join(root, "cache"),
    base: config.base,
    ...(config.site && { site: config.site }),
    logLevel: "error",
    compressHTML: true,
    devToolbar: { enabled: false },
    // Nothing is inlined, so that the security policy can forbid inline scripts.
    build: { assets: "assets", inlineStylesheets: "never" },
    vite: {
      cacheDir: join(root, "cache/vite"),
      // A replaced component may wrap the original, also where changelore is installed globally.
      resolve: { alias: { "changelore/components": siteFile("components") } },
      css: { postcss: {} },
      build: { assetsInlineLimit: 0 },
      server: {
        fs: { allow: [root, siteFile(".."), dirname(realPath(ASTRO_FOLDER))] },
      },
    },
    integrations: [integration],
  };
}

function ownIntegration(options: Pick<IntegrationOptions, "load" | "inform">): AstroIntegration {
  return createIntegration({ route: "/", standalone: true, ...options });
}

/**
 * Runs Astro in a project of our own in the temp folder, which is the working folder meanwhile: Astro writes
 * there, and must leave nothing in the user's.
 */
export function inAstroProject<T>(use: (astro: Astro, root: string) => Promise<T>): Promise<T> {
  return withTemporaryPath(realPath(checkTempFolder()), async (root) => {
    const before = process.cwd();
    await scaffold(root);
    process.env.ASTRO_TELEMETRY_DISABLED = "1";
    process.env.ASTRO_DISABLE_UPDATE_CHECK = "true";
    process.chdir(root);
    try {
      return await use(await import("astro"), root);
    } finally {
      process.chdir(before);
    }
  });
}

/** Bundles the pages with the user's styles and components, and builds the site into an empty folder. */
export function buildWithAstro(
  project: Project,
  folder: string,
  inform: (message: string) => void,
): Promise<void> {
  return inAstroProject(async ({ build }, root) => {
    await build(astroConfig(root, project.config, ownIntegration({ load: async () => project, inform })));
    moveContents(join(root, "dist"), folder);
  });
}

export interface DevOptions {
  /** Without one, the first free port from 4321 on. */
  port: number | undefined;
  /** Reads the inputs again after an edit. */
  reload(): Promise<Project>;
  onListening(port: number): void;
}

/** Serves the site with reload on save, until the process is stopped. */
export function serveLive(project: Project, { port, reload, onListening }: DevOptions): Promise<never> {
  // The first load is done already.
  const loaded = [project];
  const load = async (): Promise<Project> => loaded.pop() ?? reload();
  return inAstroProject(async ({ dev }, root) => {
    const server = { host: "localhost", ...(port !== undefined && { port }) };
    const { address } = await dev({ ...astroConfig(root, project.config, ownIntegration({ load })), server });
    onListening(address.port);
    return new Promise<never>(() => {});
  });
}
