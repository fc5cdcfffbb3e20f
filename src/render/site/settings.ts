import type { LifecycleTable } from "../../query/answer-format.js";
import type { Mount } from "../../view/addresses.js";
import type { Vocabulary } from "../../view/labels.js";
import type { PictureSettings } from "./pictures.js";

export interface Link {
  label: string;
  href: string;
}

/** What a site needs besides its catalog. */
export interface SiteSettings {
  mount: Mount;
  /** False where only the content loader is in use, so that there is no page to link to. */
  hasPages: boolean;
  /** The scheme and host that it is published on, if known. */
  origin: string | null;
  /** What makes an address absolute in a feed: the origin, or else a likely one. Empty if there is none. */
  feedPrefix: string;
  title: string | undefined;
  description: string | undefined;
  vocabulary: Vocabulary;
  /** The logo's address. */
  logo: string;
  links: readonly Link[];
  /** An address with `{file}` and `{line}` in it. */
  editUrl: string | undefined;
  /** Without it, every picture is a link. */
  pictures?: PictureSettings;
  /** The tables by which a report judges pasted manifests. */
  lifecycle?: readonly LifecycleTable[];
  /** Where the scripts' files lie under the root. It is named after their content, so a host can cache them. */
  dataFolder: string;
  /** Null inside someone else's site, whose policy is their own. */
  securityPolicy: string | null;
  layoutHasTitle: boolean;
}

/** What a page tells its layout. */
export interface PageProps {
  /** Its address under the root, with no slash at either end. Null for the 404 page. */
  path: string | null;
  /** Left out on the home page. */
  title?: string;
  description: string;
  /** The address of a feed of its own. */
  feed?: string;
}
