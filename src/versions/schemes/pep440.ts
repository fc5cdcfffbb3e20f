import { BEFORE_END, type Scheme, splitVersion } from "../sort-key.js";

const PRE = "(?:[._-]?(alpha|a|beta|b|rc|c|preview|pre)[._-]?(\\d*))?";
const POST = "(?:-(\\d+)|[._-]?(?:post|rev|r)[._-]?(\\d*))?";
const DEV = "(?:[._-]?dev[._-]?(\\d*))?";
const SUFFIX = new RegExp(`^${PRE}${POST}${DEV}$`);

function stageOf(label: string): string {
  return label.startsWith("a") ? "alpha" : label.startsWith("b") ? "beta" : "rc";
}

/** Python's scheme. */
export const pep440: Scheme = {
  example: "1.0.dev1 1.0a1.dev2 1.0a1 1.0a1.post1 1.0b2 1.0rc1 1.0 1.0-1 1.0.post2 2020.1 1!1.0",
  read(version) {
    const { plain, rest } = splitVersion(version);
    const match = SUFFIX.exec(rest);
    if (!match || /^v?\d+:/.test(version)) return undefined;
    const [, label, pre, barePost, post = barePost, dev] = match;
    const suffix = [
      ...(label === undefined ? [] : [stageOf(label), Number(pre)]),
      ...(post === undefined ? [] : ["post", Number(post)]),
      ...(dev === undefined ? [] : [BEFORE_END, Number(dev)]),
    ];
    return { ...plain, phase: suffix.length === 0 ? 0 : suffix[0] === "post" ? 1 : -1, suffix };
  },
};
