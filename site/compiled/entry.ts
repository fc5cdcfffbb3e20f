// What the compiled pages export. Astro bundles this file as an adapter's server, but nothing ever listens.
import type { AstroInstance, SSRManifest } from "astro";
import { App } from "astro/app";
import type { Site } from "#lib/render/site/index.js";
import { type CompiledPages, pagesOf } from "#lib/render/site/pages.js";
import { registerSite } from "#lib/render/site/registry.js";

export interface PageToRender {
  Page: AstroInstance["default"];
  props: Record<string, unknown>;
  fail(error: unknown): void;
}

interface StaticPath {
  params: Record<string, string>;
  props: PageToRender["props"];
}

interface PageModule {
  default: PageToRender["Page"];
  getStaticPaths?(page: { routePattern: string }): Promise<StaticPath[]>;
}

const modules = import.meta.glob<PageModule>("../pages/**/*.astro", { eager: true });
const routePattern = "/";
const ONLY_PAGE: StaticPath = { params: {}, props: {} };
const PARAMETER = /\[(?:\.\.\.)?(\w+)\]/g;

export function createExports(manifest: SSRManifest): CompiledPages {
  const app = new App(manifest, false);

  function render(page: Omit<PageToRender, "fail">): Promise<Uint8Array> {
    return new Promise((resolve, fail) => {
      app
        .render(new Request("http://localhost/"), { locals: { ...page, fail } })
        .then((response) => response.arrayBuffer())
        .then((bytes) => resolve(new Uint8Array(bytes)), fail);
    });
  }

  return {
    async *renderPages(site: Site) {
      registerSite([routePattern], Promise.resolve(site));
      for (const { route, file } of pagesOf(site, { has404: true })) {
        const { default: Page, getStaticPaths } = modules[`../pages/${file}.astro`] as PageModule;
        for (const { params, props } of (await getStaticPaths?.({ routePattern })) ?? [ONLY_PAGE]) {
          const path = route.replace(PARAMETER, (_, name: string) => params[name] ?? "");
          yield { path, html: await render({ Page, props }) };
        }
      }
    },
  };
}
