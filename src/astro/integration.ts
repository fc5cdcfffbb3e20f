import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration, HookParameters } from "astro";
import type { Project } from "../inputs/index.js";
import { addFiles } from "../io/folders.js";
import { writeFile } from "../io/write.js";
import { sizeWarning } from "../render/site/files.js";
import { pagesOf } from "../render/site/pages.js";
import { registerSite } from "../render/site/registry.js";
import { sitemapFile } from "../render/site/sitemap.js";
import { ChangeloreError } from "../util/errors.js";
import { rootOf } from "../view/addresses.js";
import { serveFiles } from "./dev-files.js";
import { feedPrefixOf, hasStarlight, localesOf, mountOf } from "./host.js";
import { componentsOutsideRoot } from "./outside-root.js";
import { createSiteBuild, type HostSettings, SECURITY_POLICY, type SiteBuild } from "./site-build.js";
import { siteFile, themeCss, themeModules } from "./theme.js";
import { virtualModules } from "./virtual.js";
import { onInputChange } from "./watch.js";

export interface IntegrationOptions {
  /** Reads the inputs. `root` is the Astro project's folder. */
  load(root: string, isDev: boolean): Promise<Project>;
  /** Where the pages go under Astro's `base`. */
  route: string;
  /** Whether the Astro project is changelore's own, so that the 404 page and the security policy are too. */
  standalone: boolean;
  /** Takes messages for the user, in place of Astro's log. */
  inform?(message: string): void;
}

declare global {
  namespace Astro {
    interface IntegrationHooks {
      /** Lets the changelore integrations of one site see each other's routes. */
      "changelore:route"?: () => string;
    }
  }
}

/** Refuses a set-up that cannot work, and returns whether this is the site's first changelore integration. */
function checkSetUp({ integrations }: AstroConfig, root: string): boolean {
  const roots = integrations.flatMap(({ hooks }) => hooks["changelore:route"]?.() ?? []);
  if (roots.indexOf(root) !== roots.lastIndexOf(root)) {
    throw new ChangeloreError(`changelore is added twice with the route ${root}. Give each its own route.`);
  }
  if (siteFile("..").includes("#")) {
    throw new ChangeloreError(
      `Cannot load the site's pages from ${siteFile("..")}: Vite stops reading a path at "#". Install changelore elsewhere.`,
    );
  }
  return roots[0] === root;
}

type Setup = HookParameters<"astro:config:setup">;

/** The pages under one route. A Starlight site with locales has them once more for each locale. */
interface Mounted {
  route: string;
  patterns: string[];
  build: SiteBuild;
  rebuild(project: Project): SiteBuild;
}

export function createIntegration(options: IntegrationOptions): AstroIntegration {
  const root = rootOf(options.route);
  const mounts: Mounted[] = [];
  let project: Project;
  let projectRoot: string;
  let isDev = false;
  let feedPrefix = "";

  function mount({ config, injectRoute }: Setup, route: string, lang?: string): SiteBuild {
    const host: HostSettings = {
      mount: mountOf(config, route, isDev),
      hasPages: true,
      origin: config.site ? new URL(config.site).origin : null,
      feedPrefix,
      // The dev server needs inline scripts of its own.
      securityPolicy: options.standalone && !isDev ? SECURITY_POLICY : null,
      layoutHasTitle: hasStarlight(config),
      isDev,
    };
    // The config's own strings are in the config's language.
    const rebuild = (loaded: Project): SiteBuild =>
      createSiteBuild(
        lang && lang !== (loaded.config.lang ?? config.i18n?.defaultLocale)
          ? { ...loaded, config: { ...loaded.config, lang, strings: {} } }
          : loaded,
        host,
      );
    const build = rebuild(project);
    const patterns = pagesOf(build.site, { has404: options.standalone, isDev }).map((page) => {
      const pattern = rootOf(route, page.route).slice(0, -1) || "/";
      injectRoute({ pattern, entrypoint: siteFile(`pages/${page.file}.astro`), prerender: true });
      return pattern;
    });
    registerSite(patterns, Promise.resolve(build.site));
    mounts.push({ route, patterns, build, rebuild });
    return build;
  }

  /** Starlight links to each page in every locale. It names them in its own set-up, so this one runs after it. */
  const locales: AstroIntegration = {
    name: "changelore:locales",
    hooks: {
      "astro:config:setup": (setup) => {
        for (const { folder, lang } of localesOf(setup.config)) mount(setup, rootOf(folder, root), lang);
      },
    },
  };

  return {
    name: "changelore",
    hooks: {
      "changelore:route": () => root,

      "astro:config:setup": async (setup) => {
        const { config, command, updateConfig, createCodegenDir, logger } = setup;
        if (command === "preview") return;
        const isFirst = checkSetUp(config, root);
        const inform = options.inform ?? logger.info.bind(logger);
        isDev = command === "dev";
        projectRoot = fileURLToPath(config.root);
        project = await options.load(projectRoot, isDev);
        const feeds = await feedPrefixOf(config, project.config.cwd);
        feedPrefix = isDev ? "" : feeds.prefix;
        if (command === "build" && feeds.message) inform(feeds.message);

        mounts.length = 0;
        for (const message of mount(setup, root).messages) inform(message);
        if (hasStarlight(config)) updateConfig({ integrations: [locales] });

        // The pages of all routes are bundled from the same files, so they have one look.
        const theme = project.config;
        if (isFirst) {
          const themeFile = fileURLToPath(new URL("theme.css", createCodegenDir()));
          writeFile(themeFile, themeCss(theme));
          const modules = themeModules(theme, [themeFile], hasStarlight(config));
          updateConfig({ vite: { plugins: [virtualModules(modules), componentsOutsideRoot()] } });
        } else if (theme.css || theme.components || themeCss(theme).trim()) {
          logger.warn(`${root} takes its colours, css and components from the first changelore integration.`);
        }
      },

      "astro:server:setup": ({ server, logger }) => {
        // A build starts a server too, for a moment.
        if (!isDev) return;
        for (const mounted of mounts) serveFiles(server, () => mounted.build);
        const reload = async (): Promise<void> => {
          try {
            project = await options.load(projectRoot, isDev);
            for (const mounted of mounts) mounted.build = mounted.rebuild(project);
            logger.info("Reloaded the changelog");
            server.ws.send({ type: "full-reload" });
          } catch (error) {
            logger.error(`${error instanceof Error ? error.message : error} The pages stay as they were.`);
          }
        };
        // A page that is asked for during a reload waits for the new site.
        onInputChange(
          server.watcher,
          () => project.watch,
          reload,
          (reloaded) => {
            for (const mounted of mounts)
              registerSite(
                mounted.patterns,
                reloaded.then(() => mounted.build.site),
              );
          },
        );
      },

      "astro:build:done": async ({ dir, pages, logger }) => {
        for (const { route, build } of mounts) {
          // A host site has its own sitemap.
          const paths = options.standalone ? pages.map(({ pathname }) => pathname) : [];
          const files = [...build.files(), ...sitemapFile(paths, build.site)];
          for (const name of await addFiles(join(fileURLToPath(dir), route), files)) {
            logger.warn(`The site has its own ${route}${name}, so changelore's is left out.`);
          }
        }
        await project.memory.keep();
        const warning = mounts[0] && (await sizeWarning(mounts[0].build.files()));
        if (warning) (options.inform ?? logger.warn.bind(logger))(warning);
      },
    },
  };
}
