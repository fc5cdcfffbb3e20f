import type { GlobOptions } from "tinyglobby";

/** The paths that match. The library is loaded only when a command has a glob. */
export async function glob(patterns: string | readonly string[], options: GlobOptions): Promise<string[]> {
  return (await import("tinyglobby")).glob(patterns, options);
}
