import type { Format } from "../format.js";
import type { InputFile } from "../input-file.js";
import { hasReleaseHeading, mayBePlainFragment } from "./detect.js";

/**
 * In a `path`, `type` is a word for the kind, and `number` that of an issue or a pull request. A `text` must fit too,
 * since `release` deletes a fragment.
 */
const SCHEMES = [
  {
    tool: "unclog",
    path: /(?:^|\/)\.changelog\/unreleased\/(?<type>breaking(?:-changes)?|features|improvements|bug-fixes|dependencies|security)\/(?:[\w.-]+\/)?(?:(?<number>\d{1,9})-)?[^/]+\.md$/,
    text: /^\s*[^\s#]/,
  },
  {
    tool: "rubocop",
    path: /(?:^|\/)changelog\/(?<type>new|fix|change)_(?!template)[^/.]+\.md$/,
    text: /^\* (?=.*(?:#\d|\[@)).*(?:\r?\n)*$/,
  },
  {
    tool: "calens",
    path: /(?:^|\/)changelog\/unreleased\/(?:issue|pull)-(?<number>\d{1,9})$/,
    text: /^\w+: /,
  },
];

/** The tool whose fragments have such a path, and what the path says. */
export function schemeOf(file: InputFile): { tool: string; type?: string; number?: string } | undefined {
  for (const { tool, path, text } of SCHEMES) {
    const match = path.exec((file.path ?? file.name).replaceAll("\\", "/"));
    if (match && text.test(file.text)) return { tool, ...match.groups };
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
