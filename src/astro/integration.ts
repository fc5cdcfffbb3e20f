import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration } from "astro";
import type { Project } from "../inputs/index.js";
import { addFiles } from "../io/folders.js";
import { writeFile } from "../io/write.js";
import type { Site } from "../render/site/index.js";
import { PAGES } from "../render/site/pages.js";
import { registerSite } from "../render/site/registry.js";
import { renderSitemap } from "../render/site/sitemap.js";
import { ChangeloreError } from "../util/errors.js";
import { rootOf } from "../view/addresses.js";
import { serveFiles } from "./dev-files.js";
import { componentsOutsideRoot } from "./outside-root.js";
import { createSiteBuild, type HostSettings, type SiteBuild } from "./site-build.js";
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

/** The user's own styles and components may load pictures, fonts and styles from anywhere, but no script. */
const SECURITY_POLICY =
  "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline' https:; img-src 'self' data: https:; " +
  "font-src 'self' data: https:; object-src 'none'; base-uri 'none'; form-action 'self'";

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

function hostOf(
  config: AstroConfig,
  { route, standalone }: IntegrationOptions,
  isDev: boolean,
): HostSettings {
  const trailingSlash =
    config.trailingSlash === "always" ||
    (config.trailingSlash === "ignore" && config.build.format !== "file");
  return {
    mount: { root: rootOf(config.base, route), trailingSlash },
    hasPages: true,
    origin: config.site ? new URL(config.site).origin : null,
    // The dev server needs inline scripts of its own.
    securityPolicy: standalone && !isDev ? SECURITY_POLICY : null,
    layoutHasTitle: config.integrations.some(({ name }) => name === "@astrojs/starlight"),
    isDev,
  };
}

export function createIntegration(options: IntegrationOptions): AstroIntegration {
  const root = rootOf(options.route);
  const patterns: string[] = [];
  let build: SiteBuild;
  let load: () => Promise<SiteBuild>;
  let isDev = false;

  return {
    name: "changelore",
    hooks: {
      "changelore:route": () => root,

      "astro:config:setup": async ({
        config,
        command,
        injectRoute,
        updateConfig,
        createCodegenDir,
        logger,
      }) => {
        if (command === "preview") return;
        const isFirst = checkSetUp(config, root);
        isDev = command === "dev";
        const host = hostOf(config, options, isDev);
        load = async () => createSiteBuild(await options.load(fileURLToPath(config.root), isDev), host);
        build = await load();
        if (build.heldBack) (options.inform ?? logger.info.bind(logger))(build.heldBack);

        // In dev an edit may give any page something to show, so all are there.
        const pages = PAGES.filter(({ hasContent }) => isDev || hasContent(build.site));
        for (const { route, file } of options.standalone
          ? [...pages, { route: "404", file: "404" }]
          : pages) {
          const pattern = rootOf(root, route).slice(0, -1) || "/";
          injectRoute({ pattern, entrypoint: siteFile(`pages/${file}.astro`), prerender: true });
          patterns.push(pattern);
        }
        registerSite(patterns, Promise.resolve(build.site));

        // The pages of all routes are bundled from the same files, so they have one look.
        const theme = build.project.config;
        if (isFirst) {
          const themeFile = fileURLToPath(new URL("theme.css", createCodegenDir()));
          writeFile(themeFile, themeCss(theme));
          const modules = themeModules(theme, themeFile, host.layoutHasTitle);
          updateConfig({ vite: { plugins: [virtualModules(modules), componentsOutsideRoot()] } });
        } else if (theme.css || theme.components || themeCss(theme).trim()) {
          logger.warn(`${root} takes its colours, css and components from the first changelore integration.`);
        }
      },

      "astro:server:setup": ({ server, logger }) => {
        // A build starts a server too, for a moment.
        if (!isDev) return;
        serveFiles(server, () => build);
        const reload = async (): Promise<Site> => {
          try {
            build = await load();
            logger.info("Reloaded the changelog");
            server.ws.send({ type: "full-reload" });
          } catch (error) {
            logger.error(`${error instanceof Error ? error.message : error} The pages stay as they were.`);
          }
          return build.site;
        };
        // A page that is asked for during a reload waits for the new site.
        onInputChange(
          server.watcher,
          () => build.project.watch,
          reload,
          (site) => registerSite(patterns, site),
        );
      },

      "astro:build:done": ({ dir, pages, logger }) => {
        const files = build.files();
        // A host site has its own sitemap, and a sitemap needs absolute addresses.
        if (options.standalone && build.site.settings.origin) {
          files.set("sitemap.xml", () =>
            renderSitemap(
              pages.map(({ pathname }) => pathname),
              build.site,
            ),
          );
        }
        for (const name of addFiles(join(fileURLToPath(dir), root), files)) {
          logger.warn(`The site has its own ${root}${name}, so changelore's is left out.`);
        }
      },
    },
  };
}
