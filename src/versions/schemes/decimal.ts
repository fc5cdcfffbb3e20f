import type { Scheme } from "../sort-key.js";

const DIGITS_PER_PART = 3;

/** A version is a decimal fraction, as on CPAN. There `1.2.3` means 1.002003, and `_01` or `-TRIAL` marks a trial. */
export const decimal: Scheme = {
  example: "2.1.3 2.20 2.20_01 2.201 2.202 2.30-TRIAL 2.30 2.4 10",
  read(version) {
    const [, whole, fraction = "", trial = "", label] =
      /^v?(\d+)((?:\.\d+)*)(?:_(\d+))?(-trial)?$/i.exec(version) ?? [];
    if (whole === undefined) return undefined;
    const parts = fraction.split(".").slice(1);
    const digits = parts
      .map((part) => (parts.length > 1 ? part.padStart(DIGITS_PER_PART, "0") : part))
      .join("");
    const numbers = [Number(whole), Number(`0.${digits}${trial}`)];
    return { epoch: 0, numbers, phase: trial || label ? -1 : 0, suffix: [], build: [] };
  },
};
