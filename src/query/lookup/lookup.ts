import type { History, KnownRelease } from "../history.js";
import type { Store } from "../store.js";

/** What every look-up starts from. */
export interface Question {
  store: Store;
  history: History;
  /** The version asked about, as typed. */
  at: string | undefined;
  /** The release that `at` means. An unknown version is a `ChangeloreError`. */
  release(): KnownRelease | undefined;
}
