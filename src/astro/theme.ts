import { dirname, extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { readBytes, statOf } from "../io/disk.js";
import type { ComponentName, ResolvedConfig } from "../model/index.js";
import { ChangeloreError } from "../util/errors.js";
import { kindClass } from "../view/labels.js";

/** The components that a user can replace, and where ours lie in `site/components`. */
const COMPONENTS: readonly (readonly [ComponentName, string])[] = [
  ["Layout", "frame/Layout"],
  ["Header", "frame/Header"],
  ["Footer", "frame/Footer"],
  ["Entry", "Entry"],
  ["Release", "Release"],
];

/** The settings that name the user's own files, and where their paths start. */
type OwnFiles = Pick<ResolvedConfig, "css" | "components" | "file" | "cwd">;

/** A file of the package's `site` folder. */
export function siteFile(path: string): string {
  return resolve(fileURLToPath(new URL("../../site", import.meta.url)), path);
}

function userFile(config: OwnFiles, setting: string, path: string): string {
  const file = resolve(config.file ? dirname(config.file) : config.cwd, path);
  if (statOf(file)?.isFile()) return file;
  throw new ChangeloreError(`${setting}: there is no file at ${path}.`);
}

export function logoOf(config: ResolvedConfig): { name: string; bytes: Uint8Array } {
  const file = config.logo ? userFile(config, "logo", config.logo) : siteFile("logo.svg");
  return { name: `logo${extname(file).toLowerCase()}`, bytes: readBytes(file) };
}

function accentRule({ accent }: ResolvedConfig): string {
  if (!accent) return "";
  // One colour can seldom be read on both white and black, so the dark theme gets a lighter shade of it.
  const { light, dark } =
    typeof accent === "string" ? { light: accent, dark: `oklch(from ${accent} max(l, 0.78) c h)` } : accent;
  return `:root .changelore { --cl-accent: light-dark(${light}, ${dark}); }`;
}

/** The config's colours as a style sheet. */
export function themeCss(config: ResolvedConfig): string {
  const kinds = Object.entries(config.kinds).map(([kind, { color }]) =>
    color ? `:root .${kindClass(kind)} { --cl-kind: ${color}; }` : "",
  );
  return [accentRule(config), ...kinds].join("\n");
}

/**
 * Our styles, then the user's. They must come through this one module: Astro orders style sheets that have
 * different importers by the importers' paths, so the user's would win or lose by where changelore is installed.
 */
function stylesModule(config: OwnFiles, themeFiles: readonly string[]): string {
  const users = (config.css ?? []).map((path) => userFile(config, "css", path));
  return [siteFile("styles/index.css"), ...themeFiles, ...users]
    .map((file) => `import ${JSON.stringify(file)};`)
    .join("\n");
}

/** The code of each module by which the pages take the user's styles and components. */
export function themeModules(
  config: OwnFiles,
  themeFiles: readonly string[],
  inStarlight: boolean,
): Map<string, string> {
  const modules = new Map([["#changelore/styles", stylesModule(config, themeFiles)]]);
  for (const [name, path] of COMPONENTS) {
    const replacement = config.components?.[name];
    const own = siteFile(
      `components/${name === "Layout" && inStarlight ? "frame/StarlightLayout" : path}.astro`,
    );
    const file = replacement ? userFile(config, `components.${name}`, replacement) : own;
    modules.set(`virtual:changelore/${name}`, `export { default } from ${JSON.stringify(file)};`);
  }
  return modules;
}
