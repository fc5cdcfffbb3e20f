import { readFileSync } from "node:fs";

interface OwnPackage {
  version: string;
  dependencies: Record<string, string>;
}

/** changelore's own `package.json`. */
export function ownPackage(): OwnPackage {
  return JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
}
