import type { Root } from "mdast";
import type { Catalog } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { createMarkdownRenderer, type FindPicture, type Picture } from "../markdown/index.js";

/** A picture's address as a changelog file writes it. */
export interface PictureUse {
  file: string;
  url: string;
}

export interface PictureSettings {
  /** The pictures that were copied into the site. */
  local: readonly (PictureUse & Picture)[];
  /** The hosts that a page may load pictures from. */
  hosts: readonly string[];
}

const MAY_HAVE_PICTURE = /!\[|<img/i;
const MAX_PATH_LENGTH = 1000;
const IS_OUTSIDE = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

const keyOf = ({ file, url }: PictureUse): string => `${file}\n${url}`;

/** Every picture that a catalog's texts name by a path, once for each file. */
export function listLocalPictures(catalog: Catalog, parse: (markdown: string) => Root): PictureUse[] {
  const render = createMarkdownRenderer(parse);
  const texts = [
    ...catalog.entries,
    ...catalog.advisories,
    ...catalog.releases.flatMap(({ prose }) => prose),
  ];
  const uses: PictureUse[] = [];
  for (const { markdown, source } of texts.filter((text) => MAY_HAVE_PICTURE.test(text.markdown))) {
    const collect: FindPicture = (url) => void uses.push({ file: source.file, url });
    render(markdown, () => null, [], collect);
  }
  return unique(uses, keyOf).filter(
    ({ url }) => url !== "" && url.length <= MAX_PATH_LENGTH && !IS_OUTSIDE.test(url),
  );
}

/** Makes the function that says, for the notes of a file, which pictures a page shows. */
export function createPictureFinder(settings: PictureSettings | undefined): (file: string) => FindPicture {
  const local = new Map(settings?.local.map((picture) => [keyOf(picture), picture]));
  const hosts = new Set(settings?.hosts.map((host) => host.toLowerCase()));
  return (file) => (url) => {
    if (!URL.canParse(url)) return local.get(keyOf({ file, url }));
    // The security policy admits outside pictures only over https.
    const { protocol, host, href } = new URL(url);
    return protocol === "https:" && hosts.has(host) ? { src: href } : undefined;
  };
}
