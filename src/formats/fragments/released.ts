import type { ParsedFile } from "../../model/index.js";
import { withoutReleased as amend } from "./release-note.js";

export const withoutReleased = (files: ParsedFile[], names: ReadonlySet<string>): ParsedFile[] =>
  amend(
    files,
    [...names].map((name) => ({ name })),
  );
