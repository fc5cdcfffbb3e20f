import type { VersionScheme } from "../../model/index.js";
import type { Scheme } from "../sort-key.js";
import { debian } from "./debian.js";
import { decimal } from "./decimal.js";
import { general } from "./general.js";
import { lettered } from "./lettered.js";
import { maven } from "./maven.js";
import { pep440 } from "./pep440.js";
import { semver } from "./semver.js";

/** Where several fit a package equally well, the first is chosen. */
export const SCHEMES: Record<VersionScheme, Scheme> = {
  semver,
  lettered,
  pep440,
  maven,
  debian,
  general,
  decimal,
};
