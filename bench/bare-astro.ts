import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Contender, fromCheckout, type Setting, timeNode } from "./harness.js";

/** One route that prints each page of changelore's site as it is. */
const ROUTE = `---
import { readFileSync } from "node:fs";
export function getStaticPaths() {
  const pages = JSON.parse(readFileSync("pages.json", "utf8"));
  return pages.map((file, page) => ({ params: { page: String(page) }, props: { file } }));
}
---
<Fragment set:html={readFileSync(Astro.props.file, "utf8")} />
`;

/** Astro building the pages of a finished site again from their ready HTML. `site` is a folder in the scratch folder. */
export function bareAstro(site: string, setting: Setting): Contender {
  const at = (path: string): string => join(setting.scratch, path);
  const files = readdirSync(at(site), { recursive: true, encoding: "utf8" });
  const pages = files.filter((file) => file.endsWith(".html")).map((file) => join(site, file));
  mkdirSync(at("src/pages"), { recursive: true });
  mkdirSync(at("node_modules"));
  symlinkSync(fromCheckout("node_modules/astro"), at("node_modules/astro"), "junction");
  writeFileSync(at("package.json"), JSON.stringify({ type: "module" }));
  writeFileSync(at("pages.json"), JSON.stringify(pages));
  writeFileSync(at("src/pages/[page].astro"), ROUTE);
  return {
    name: `Astro, ${pages.length} ready pages`,
    run() {
      rmSync(at("dist"), { recursive: true, force: true });
      return timeNode([fromCheckout("bench/peers/bare-astro.js")], setting);
    },
  };
}
