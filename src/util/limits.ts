import { ChangeloreError } from "./errors.js";

const MEGABYTE = 1_000_000;

export const DEFAULT_LIMITS = {
  fileSize: 128 * MEGABYTE,
  totalSize: 256 * MEGABYTE,
  downloadSize: 128 * MEGABYTE,
  nesting: 100,
  lineLength: 1_000_000,
  fileItems: 500_000,
  totalItems: 1_000_000,
  fileMarks: 3_000_000,
};

export type Limits = typeof DEFAULT_LIMITS;

/** Refuses an input that is, or has grown, larger than one may be. */
export function checkFileSize(name: string, size: number, limits: Limits): void {
  if (size <= limits.fileSize) return;
  throw limitError(
    `${name} is larger than the limit of ${formatSize(limits.fileSize)} for one file`,
    "fileSize",
  );
}

export function checkDownloadSize(name: string, size: number, limits: Limits): void {
  if (size <= limits.downloadSize) return;
  throw limitError(
    `${name} is larger than the limit of ${formatSize(limits.downloadSize)} for one download`,
    "downloadSize",
  );
}

/** Refuses inputs that are too large, alone or together. It takes sizes, so that none need be read. */
export function checkSizes(inputs: readonly { name: string; size: number }[], limits: Limits): void {
  let total = 0;
  for (const { name, size } of inputs) {
    checkFileSize(name, size, limits);
    total += size;
    if (total <= limits.totalSize) continue;
    throw limitError(
      `With ${name} the inputs pass the limit of ${formatSize(limits.totalSize)} in all`,
      "totalSize",
    );
  }
}

/** The error for input that exceeds a limit. It names the setting that raises it. */
export function limitError(what: string, setting: keyof Limits): ChangeloreError {
  return new ChangeloreError(`${what}. To read it, raise limits.${setting} in the config.`);
}

function formatSize(bytes: number): string {
  return bytes % MEGABYTE === 0 ? `${bytes / MEGABYTE} MB` : `${bytes.toLocaleString("en")} bytes`;
}
