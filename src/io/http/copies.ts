import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, digest } from "../cache/index.js";
import { ifPossible } from "../disk.js";
import { writeFile } from "../write.js";
import type { Reply, Request } from "./send.js";

/** An earlier download, kept in the cache folder. It is used only after the server says that it still holds. */
export interface Copy {
  headers: Record<string, string>;
  base64: string;
}

const KEPT_HEADERS = ["etag", "last-modified", "link", "content-type"];

/** The name is a digest, so neither an address nor a token is written down. */
function pathFor({ url }: Request): string {
  return join(cacheFolder(), digest("download", url.href));
}

export function findCopy(request: Request): Copy | undefined {
  return ifPossible(() => {
    const [checksum, json = ""] = readFileSync(pathFor(request), "utf8").split("\n");
    return checksum === digest(json) ? (JSON.parse(json) as Copy) : undefined;
  });
}

export async function keepCopy(request: Request, { headers, body }: Reply): Promise<void> {
  if (!headers.has("etag") && !headers.has("last-modified")) return;
  const kept = [...headers].filter(([name]) => KEPT_HEADERS.includes(name));
  const json = JSON.stringify({ headers: Object.fromEntries(kept), base64: body.toString("base64") });
  try {
    mkdirSync(cacheFolder(), { recursive: true, mode: 0o700 });
    writeFile(pathFor(request), `${digest(json)}\n${json}`);
  } catch {
    // A cache that cannot be written only makes the next run slower.
  }
}
