import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration, InjectedRoute } from "astro";
import type { Project } from "../inputs/index.js";
import type { ResolvedConfig } from "../model/index.js";
import { setSite } from "../render/site/current.js";
import type { Site } from "../render/site/index.js";
import { PAGES, type PageKind } from "../render/site/pages.js";
import { renderSitemap } from "../render/site/sitemap.js";
import { ChangeloreError } from "../util/errors.js";
import { rootOf } from "../view/addresses.js";
import { serveFiles } from "./live.js";
import { dropEmptyPages, writeFiles } from "./output.js";
import { componentsOutsideRoot } from "./outside-root.js";
import { type Edition, type Host, makeEdition } from "./site-build.js";
import { siteFile, themeCss, themeModules } from "./theme.js";
import { virtualModules } from "./virtual.js";
import { onInputChange } from "./watch.js";

export interface Source {
  /** Reads the inputs. `root` is the Astro project's folder. */
  load(root: string, isDev: boolean): Promise<Project>;
  /** Where the pages go under Astro's `base`. */
  route: string;
  /** Whether the Astro project is changelore's own, so that the 404 page and the security policy are too. */
  standalone: boolean;
  /**
   * The config of a standalone site, if its pages are to be bundled before `load` has ended. Then every kind of page
   * is built, and those that have nothing to show are deleted.
   */
  ahead?: ResolvedConfig;
  /** Takes messages for the user, in place of Astro's log. */
  inform?(message: string): void;
}

const NAME = "changelore";
/** The user's own styles and components may bring pictures, fonts and styles from anywhere, but no script. */
const SECURITY_POLICY =
  "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline' https:; img-src 'self' data: https:; " +
  "font-src 'self' data: https:; object-src 'none'; base-uri 'none'; form-action 'self'";

function checkSetUp({ integrations }: AstroConfig): void {
  if (integrations.filter(({ name }) => name === NAME).length > 1) {
    throw new ChangeloreError(
      "Add changelore to integrations once, and give it all the changelogs as inputs.",
    );
  }
  if (siteFile("..").includes("#")) {
    throw new ChangeloreError(
      `Cannot load the site's pages from ${siteFile("..")}: Vite stops reading a path at "#". Install changelore elsewhere.`,
    );
  }
}

function hostOf(config: AstroConfig, { route, standalone }: Source, building: boolean): Host {
  const wantsSlash =
    config.trailingSlash === "always" ||
    (config.trailingSlash === "ignore" && config.build.format !== "file");
  return {
    mount: { root: rootOf(config.base, route), trailingSlash: wantsSlash },
    hasPages: true,
    origin: config.site ? new URL(config.site).origin : null,
    // The dev server needs inline scripts of its own.
    securityPolicy: standalone && building ? SECURITY_POLICY : null,
    layoutHasTitle: config.integrations.some(({ name }) => name === "@astrojs/starlight"),
    isPublished: building,
  };
}

function routesOf(pages: readonly PageKind[], source: Source): InjectedRoute[] {
  return [...pages, ...(source.standalone ? [{ route: "404", file: "404" }] : [])].map(({ route, file }) => ({
    pattern: rootOf(source.route, route).slice(0, -1) || "/",
    entrypoint: siteFile(`pages/${file}.astro`),
    prerender: true,
  }));
}

export function createIntegration(source: Source): AstroIntegration {
  let edition: Edition;
  let load: () => Promise<Edition>;
  let isDev = false;

  return {
    name: NAME,
    hooks: {
      "astro:config:setup": async ({ config, command, injectRoute, updateConfig, createCodegenDir }) => {
        if (command === "preview") return;
        checkSetUp(config);
        isDev = command === "dev";
        const host = hostOf(config, source, command === "build");
        load = async () => makeEdition(await source.load(fileURLToPath(config.root), isDev), host, isDev);
        const first = load().then((loaded) => {
          edition = loaded;
          return loaded.site;
        });
        setSite(first);
        const site = source.ahead ? undefined : await first;
        // In dev an edit may give any page something to show, so all are there.
        const pages = PAGES.filter(({ wanted }) => !site || isDev || wanted(site));
        for (const route of routesOf(pages, source)) injectRoute(route);

        const theme = source.ahead ?? edition.project.config;
        const themeFile = fileURLToPath(new URL("theme.css", createCodegenDir()));
        writeFileSync(themeFile, themeCss(theme));
        const modules = themeModules(theme, themeFile, host.layoutHasTitle);
        updateConfig({ vite: { plugins: [virtualModules(modules), componentsOutsideRoot()] } });
      },

      "astro:server:setup": ({ server, logger }) => {
        // A build starts a server too, for a moment, when there may be no edition yet.
        if (!isDev) return;
        serveFiles(server, () => edition);
        const reload = async (): Promise<Site> => {
          try {
            edition = await load();
            logger.info("Reloaded the changelog");
            server.ws.send({ type: "full-reload" });
          } catch (error) {
            logger.error(`${error instanceof Error ? error.message : error} The pages stay as they were.`);
          }
          return edition.site;
        };
        // A page that is asked for during a reload waits for the new site.
        onInputChange(server.watcher, () => edition.project.watch, reload, setSite);
      },

      "astro:build:done": ({ dir, pages, logger }) => {
        const { site } = edition;
        if (edition.heldBack) (source.inform ?? logger.info.bind(logger))(edition.heldBack);
        const files = edition.files();
        const folder = join(fileURLToPath(dir), source.route);
        const built = pages.map(({ pathname }) => pathname);
        const paths = source.ahead ? dropEmptyPages(folder, built, site) : built;
        // A host site has a sitemap of its own, and one without absolute addresses is of no use.
        if (source.standalone && site.settings.origin)
          files.set("sitemap.xml", () => renderSitemap(paths, site));
        for (const name of writeFiles(folder, files)) {
          logger.warn(`The site has its own ${name} under the route, so changelore's is left out.`);
        }
      },
    },
  };
}
