import { dirname, extname, join, relative, sep } from "node:path";
import { imageSize } from "image-size";
import { foldersUp, ifPossible, isWithin, readBytes, realPath, relativePath, statOf } from "./disk.js";
import { gitOutput, isRepositoryRoot } from "./git.js";

export interface PictureFile {
  bytes: Buffer;
  /** With its dot. It follows the content, whatever the file is called. */
  extension: string;
  width: number;
  height: number;
}

/** The formats that browsers show, by image-size's names for them. */
const FORMATS = ["png", "jpg", "gif", "webp", "avif", "svg"];
const EXTENSIONS = new Set([...FORMATS, "jpeg"].map((format) => `.${format}`));
const MAX_BYTES = 10_000_000;
/** An SVG goes into the page itself. */
const MAX_SVG_BYTES = 100_000;
/** From this EXIF orientation on, a photo is shown turned by a quarter. */
const FIRST_TURNED = 5;

const checkoutOf = (path: string): string | undefined => foldersUp(dirname(path)).find(isRepositoryRoot);

/** A changelog's git checkout. Without one, the working folder or, for a changelog outside that, its own folder. */
function projectOf(changelog: string, cwd: string): string {
  return checkoutOf(changelog) ?? (isWithin(cwd, changelog) ? cwd : dirname(changelog));
}

/** Why the file at a path may not be published, if so. A pull request can name any file of the machine in a note. */
function refusalOf(path: string, project: string): string | undefined {
  const real = realPath(path);
  const steps = relative(project, real).toLowerCase().split(sep);
  if (!isWithin(project, real) || steps.includes(".git")) return "it lies outside the project";
  if (!statOf(real)?.isFile()) return "there is no such file";
  if (steps.at(-1)?.startsWith(".") || !EXTENSIONS.has(extname(real).toLowerCase()))
    return "it is no picture";
  const checkout = checkoutOf(real);
  if (checkout === undefined) return undefined;
  if (checkout !== project) return "it belongs to another repository";
  // This lists a file only if it is tracked or could be, so a git that fails publishes nothing.
  const listed = gitOutput(project, [
    "ls-files",
    "--cached",
    "--others",
    "--exclude-standard",
    "--",
    `:(literal)${relativePath(project, real)}`,
  ]);
  if (!listed) return "git cannot tell whether it is ignored";
  return listed.length === 0 ? "git ignores it" : undefined;
}

function decode(path: string): PictureFile | string {
  if ((statOf(path)?.size ?? 0) > MAX_BYTES) return "it is larger than 10 MB";
  const bytes = readBytes(path);
  const size = ifPossible(() => imageSize(bytes));
  if (!size?.type || !FORMATS.includes(size.type)) return "it is no picture";
  if (size.type === "svg" && bytes.length > MAX_SVG_BYTES) return "it is an SVG larger than 100 kB";
  const { width, height, orientation = 1 } = size;
  const shown = orientation >= FIRST_TURNED ? { width: height, height: width } : { width, height };
  return { bytes, extension: `.${size.type}`, ...shown };
}

/**
 * Reads the picture that a changelog names by a relative address, or says why it may not be published. The address
 * starts at the changelog's folder or, as a fragment's may, at the project's.
 */
export function readPicture(url: string, changelog: string, cwd: string): PictureFile | string {
  const [written = ""] = url.split(/[?#]/, 1);
  const name = ifPossible(() => decodeURIComponent(written)) ?? written;
  const from = realPath(changelog);
  const project = projectOf(from, realPath(cwd));
  const beside = join(name.startsWith("/") ? project : dirname(from), name);
  const path = [beside, join(project, name)].find((candidate) => statOf(candidate)) ?? beside;
  return refusalOf(path, project) ?? decode(path);
}
