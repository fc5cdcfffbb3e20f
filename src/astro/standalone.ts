import {
  cpSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { AstroInlineConfig } from "astro";
import type { Project } from "../inputs/index.js";
import { withTemporaryPath } from "../io/temporary.js";
import type { ResolvedConfig } from "../model/index.js";
import { createIntegration, type Source } from "./integration.js";
import { LEAN_PLUGINS } from "./lean.js";
import { siteFile } from "./theme.js";

type Astro = typeof import("astro");

/** The least that Astro takes for a project. The empty tsconfig keeps one above the folder from being read. */
function scaffold(root: string): void {
  mkdirSync(root, { mode: 0o700 });
  mkdirSync(join(root, "src/pages"), { recursive: true });
  mkdirSync(join(root, "node_modules"));
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  writeFileSync(join(root, "tsconfig.json"), "{}");
  const astro = dirname(createRequire(import.meta.url).resolve("astro/package.json"));
  symlinkSync(astro, join(root, "node_modules/astro"), "junction");
}

function astroConfig(
  root: string,
  config: ResolvedConfig,
  source: Pick<Source, "load" | "ahead" | "inform">,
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
      plugins: LEAN_PLUGINS,
      css: { postcss: {} },
      build: { assetsInlineLimit: 0 },
      server: {
        fs: { allow: [root, siteFile(".."), dirname(realpathSync(join(root, "node_modules/astro")))] },
      },
    },
    integrations: [createIntegration({ route: "/", standalone: true, ...source })],
  };
}

/**
 * Runs Astro in a project of our own in the temp folder, which is the working folder meanwhile: Astro writes
 * there, and must leave nothing in the user's.
 */
function inAstroProject<T>(use: (astro: Astro, root: string) => Promise<T>): Promise<T> {
  return withTemporaryPath(realpathSync(tmpdir()), async (root) => {
    const before = process.cwd();
    scaffold(root);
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

function moveContents(from: string, to: string): void {
  for (const name of readdirSync(from)) {
    try {
      renameSync(join(from, name), join(to, name));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EXDEV") throw error;
      cpSync(join(from, name), join(to, name), { recursive: true });
    }
  }
}

export interface BuildOrder {
  config: ResolvedConfig;
  project: Promise<Project>;
  /** Whether the project is being read elsewhere, so that the pages are best bundled meanwhile. */
  isPending: boolean;
  inform(message: string): void;
}

/** Builds the whole site into an empty folder. */
export function buildSite({ config, project, isPending, inform }: BuildOrder, folder: string): Promise<void> {
  return inAstroProject(async ({ build }, root) => {
    await build(
      astroConfig(root, config, { load: () => project, inform, ...(isPending && { ahead: config }) }),
    );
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
  const unused = [project];
  const load = async (): Promise<Project> => unused.pop() ?? reload();
  return inAstroProject(async ({ dev }, root) => {
    const server = { host: "localhost", ...(port !== undefined && { port }) };
    const { address } = await dev({ ...astroConfig(root, project.config, { load }), server });
    onListening(address.port);
    return new Promise<never>(() => {});
  });
}
