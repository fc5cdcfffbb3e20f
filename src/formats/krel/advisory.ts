import type { ParsedFile } from "../../model/index.js";
import type { KrelCve } from "../../model/krel.js";
import { addAdvisory } from "../../parse/blocks/advisory.js";
import { openText } from "../../parse/open.js";
import type { ParseOptions } from "../../parse/options.js";
import { rootContext } from "../../parse/sections/context.js";

type PlacedCve = KrelCve & { file: string; line: number };

const CALCULATOR = "https://www.first.org/cvss/calculator";

/** Adds a map's `datafields.cve` to the file's release. Its description may list affected and fixed versions. */
export function addCve(cve: PlacedCve, parsed: ParsedFile, options: ParseOptions): void {
  const { id, title, description, issue, file, line } = cve;
  const heading = `# ${id}: ${title ?? ""}`.replace(/\s+/g, " ");
  const markdown = [heading, description, issue && `**Tracking Issue:** ${issue}`]
    .filter(Boolean)
    .join("\n\n");
  const { tree, state } = openText(markdown, 1, options);
  addAdvisory(tree.children, 0, { ...rootContext(0), role: "security" }, state);
  const source = { file, line };
  parsed.diagnostics.push(...state.parsed.diagnostics.map((found) => ({ ...found, source })));
  for (const advisory of state.parsed.advisories)
    parsed.advisories.push({ ...advisory, source, cvss: cvssOf(cve) ?? advisory.cvss });
}

function cvssOf({
  rating = null,
  score = null,
  vector = null,
}: KrelCve): ParsedFile["advisories"][number]["cvss"] {
  if (rating === null && score === null && vector === null) return null;
  const version = /^CVSS:(\d\.\d)\/[\w:/]+$/.exec(vector ?? "")?.[1];
  return { rating, score, vector, url: version ? `${CALCULATOR}/${version}#${vector}` : null };
}
