import { createHash } from "node:crypto";
import type { Project } from "../inputs/index.js";
import { readPicture } from "../io/pictures.js";
import type { Picture } from "../render/markdown/index.js";
import type { PictureUse } from "../render/site/pictures.js";
import { withoutControls } from "../util/controls.js";

/** The local pictures of a site's notes. */
export interface CopiedPictures {
  local: (PictureUse & Picture)[];
  /** Their content, by their paths under the site's root. */
  files: Map<string, Uint8Array>;
  /** A sentence for each picture that is left out. */
  messages: string[];
}

const HASH_LENGTH = 16;

/** Reads the pictures that may be published. `root` is the site's address. */
export function copyPictures(uses: readonly PictureUse[], project: Project, root: string): CopiedPictures {
  const copied: CopiedPictures = { local: [], files: new Map(), messages: [] };
  for (const use of uses) {
    // A downloaded changelog or a stored catalog has no folder to look in.
    const changelog = project.paths.get(use.file);
    if (changelog === undefined) continue;
    const picture = readPicture(use.url, changelog, project.config.cwd);
    if (typeof picture === "string") {
      copied.messages.push(
        withoutControls(`${use.file}: The picture ${use.url} is not shown, because ${picture}.`),
      );
      continue;
    }
    const { bytes, extension, width, height } = picture;
    // An SVG may hold a script, which would run with the site's rights if the file had an address of its own.
    if (extension === ".svg") {
      copied.local.push({
        ...use,
        src: `data:image/svg+xml;base64,${bytes.toString("base64")}`,
        width,
        height,
      });
      continue;
    }
    const name = `pictures/${createHash("sha256").update(bytes).digest("hex").slice(0, HASH_LENGTH)}${extension}`;
    copied.files.set(name, bytes);
    copied.local.push({ ...use, src: root + name, width, height });
  }
  return copied;
}
