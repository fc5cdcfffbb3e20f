// The formats that hold whole releases as JSON. Each detects a damaged file too, so that it is reported.
import type { Format } from "./format.js";
import type { InputFile } from "./input-file.js";

export const catalog: Format = {
  name: "catalog",
  type: "data",
  files: /\.json$/i,
  detect: ({ text, named }) =>
    /^\s*\{/.test(text) && /"schemaVersion"\s*:/.test(text) && (named || /"releases"\s*:/.test(text)),
  read: (input, { readCatalog, unlinkCatalog }) => unlinkCatalog(readCatalog(input)),
};

export const gitHubReleases: Format = {
  name: "github-releases",
  type: "data",
  files: /\.json$/i,
  detect: ({ text }) => /^\s*\[\s*\{[\s\S]{0,5000}?"tag_name"\s*:/.test(text),
  read: (input, { readGitHubReleases }) => readGitHubReleases(input),
};

export const krel: Format = {
  name: "krel",
  type: "data",
  files: /\.(?:json|ya?ml)$/i,
  detect: (file) =>
    isKrelJson(file) ||
    (/\.ya?ml$/i.test(file.name) && /^(?:releasenote|datafields|pr_body):/m.test(file.text)),
  // A map may bring back a note that the JSON withholds, so all of the files are read together, in `amend`.
  read: () => [],
  amend(parsed, inputs, { parseKrel }) {
    const maps = inputs.filter((input) => !isKrelJson(input));
    return [...parsed, ...parseKrel(inputs.filter(isKrelJson), maps)];
  },
};

function isKrelJson({ name, text }: InputFile): boolean {
  const isJson = /\.json$/i.test(name) || /^\s*\{/.test(text);
  return isJson && text.includes('"pr_number"') && /"\d+"\s*:\s*\{/.test(text);
}
