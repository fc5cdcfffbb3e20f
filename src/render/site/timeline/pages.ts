import type { Release } from "../../../model/index.js";
import type { Room } from "./excerpt.js";

/** One page of a timeline. */
export interface TimelinePage {
  /** From 1. */
  number: number;
  pageCount: number;
  /** The path of the timeline's first page: nothing for the home page, or a package's. */
  base: string;
  releases: Release[];
  room: Room;
}

const RELEASES_PER_PAGE = 10;
/** Few read further back than this. Later pages are kept short, so that a long history does not double the site. */
const FULL_PAGES = 8;
const FULL: Room = { whole: 25, highlights: 8 };
const BRIEF: Room = { whole: 3, highlights: 2 };

/** The path of a timeline's page under the site's root. */
export function timelinePath(base: string, number: number): string {
  return [base, number > 1 && `page/${number}`].filter(Boolean).join("/");
}

/** Splits a timeline into pages. There is always a first one. */
export function paginate(newestFirst: readonly Release[], base: string): [TimelinePage, ...TimelinePage[]] {
  const pageCount = Math.max(1, Math.ceil(newestFirst.length / RELEASES_PER_PAGE));
  const page = (number: number): TimelinePage => ({
    number,
    pageCount,
    base,
    releases: newestFirst.slice((number - 1) * RELEASES_PER_PAGE, number * RELEASES_PER_PAGE),
    room: number <= FULL_PAGES ? FULL : BRIEF,
  });
  return [page(1), ...Array.from({ length: pageCount - 1 }, (_, index) => page(index + 2))];
}
