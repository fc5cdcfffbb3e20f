// The compiled pages are for the base `/` and the default colours. This fits them to a site's own.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { listFolder, readBytes } from "../../io/disk.js";
import type { ResolvedConfig } from "../../model/index.js";
import type { SiteFiles } from "../../render/site/files.js";
import { html } from "../../view/html.js";
import { themeCss } from "../theme.js";
import { COMPILED_ASSETS } from "./folder.js";

export interface Assets {
  files: SiteFiles;
  /** A page with its scripts and styles at their addresses on this site. */
  link(page: Uint8Array): string | Uint8Array;
}

/** No note can match this, since a note's `<script` and `<link` are escaped. */
const ASSET_TAG = /(<script (?:type="module" )?src="|<link rel="stylesheet" href=")\/assets\/([^"]+)/g;
const HASH_LENGTH = 8;

export function assetsFor(config: ResolvedConfig): Assets {
  const colours = themeCss(config).trim();
  const suffix = createHash("sha256").update(colours).digest("hex").slice(0, HASH_LENGTH);
  const takesColours = (name: string): boolean => colours !== "" && name.endsWith(".css");
  // An asset is named after its content, so that a host may cache it for good.
  const pathOf = (name: string): string =>
    `assets/${takesColours(name) ? name.replace(/css$/, `${suffix}.css`) : name}`;

  const files: SiteFiles = new Map();
  for (const { name } of listFolder(COMPILED_ASSETS)) {
    const bytes = readBytes(join(COMPILED_ASSETS, name));
    files.set(pathOf(name), () => (takesColours(name) ? `${bytes}${colours}\n` : bytes));
  }
  const relink = (page: string): string =>
    page.replace(ASSET_TAG, (_, start: string, name: string) => start + html`${config.base}${pathOf(name)}`);
  const isDefault = config.base === "/" && colours === "";
  return { files, link: (page) => (isDefault ? page : relink(new TextDecoder().decode(page))) };
}
