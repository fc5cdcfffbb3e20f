import type { Format } from "../format.js";
import type { InputFile } from "../input-file.js";
import { hasReleaseHeading, mayBePlainFragment } from "./detect.js";

/** Each scheme's `type` is a word for the kind, and its `number` that of an issue or a pull request. */
const SCHEMES = {
  unclog:
    /(?:^|\/)\.changelog\/unreleased\/(?<type>[a-z-]+)\/(?:[\w.-]+\/)?(?:(?<number>\d{1,9})-)?[^/]+\.md$/,
  rubocop: /(?:^|\/)changelog\/(?<type>new|fix|change)_[^/]+\.md$/,
  calens: /(?:^|\/)changelog\/unreleased\/(?:issue|pull)-(?<number>\d{1,9})$/,
};

/** The tool whose fragments have such a path, and what the path says. */
export function schemeOf({
  path,
  name,
}: InputFile): { tool: string; type?: string; number?: string } | undefined {
  for (const [tool, pattern] of Object.entries(SCHEMES)) {
    const match = pattern.exec((path ?? name).replaceAll("\\", "/"));
    if (match) return { tool, ...match.groups };
  }
  return undefined;
}

/** The whole file is one note, and only its path shows that it is a fragment. */
export const byPath: Format = {
  name: "by-path",
  type: "fragment",
  detect: (file) =>
    !file.folder?.tool &&
    schemeOf(file) !== undefined &&
    mayBePlainFragment(file) &&
    !hasReleaseHeading(file.text),
  read(input, { parseNotes }) {
    const { type, number } = schemeOf(input) ?? {};
    const label = type === "new" ? "added" : type?.replaceAll("-", " ");
    const tickets = number === undefined ? [] : [Number(number)];
    return [parseNotes({ notes: [{ markdown: input.text, line: 1, label, tickets }] }, input)];
  },
};
