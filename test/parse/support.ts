import { readdirSync } from "node:fs";
import { parseFile } from "../../src/parse/index.js";
import { readShared, shared } from "../support/shared.js";

export const KUBERNETES = { dialect: "kubernetes" };
export const PULLS = "https://github.com/acme/kiln/pull";
export const pr = (number) => `[#${number}](${PULLS}/${number})`;
export const by = (login) => `[@${login}](https://github.com/${login})`;
export const trailer = (number, login = "ada") => `(${pr(number)}, ${by(login)})`;

/** Parses the body of one release; its first line is line 3. */
export const inRelease = (body, options = {}) => parseFile(`# v1.2.0\n\n${body}\n`, options);
export const entryOf = (body, options = {}) => inRelease(body, options).entries[0];
export const numbers = (references) => references.map(({ number }) => number);
export const logins = (entry) => entry.authors.map(({ login }) => login);
export const rules = (parsed) => parsed.diagnostics.map(({ rule, source }) => `${rule}:${source.line}`);

export const corpusFiles = (folder) =>
  readdirSync(shared(`corpus/${folder}`)).map((name) => `${folder}/${name}`);
export const parseCorpus = (path, options = {}) =>
  parseFile(readShared(`corpus/${path}`), { file: path.split("/").at(-1), ...options });
export const expected = (name) => JSON.parse(readShared(`expected/${name}.json`));
export const versions = (text) => parseFile(text).releases.map(({ version }) => version);
/** Each entry as its release, its text and its line. */
export const filed = ({ entries, releases }) =>
  entries.map(({ release, text, source }) => `${releases[release]?.version} ${text}:${source.line}`);
