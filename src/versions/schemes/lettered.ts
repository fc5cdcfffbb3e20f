import { type Scheme, splitVersion } from "../sort-key.js";

/** A letter counts the patches, as in OpenSSL before 3.0 and in tmux. */
export const lettered: Scheme = {
  example: "1.1.1-pre9 1.1.1 1.1.1a 1.1.1b 1.1.1z 1.1.1za 1.1.2",
  read(version) {
    const { plain, rest } = splitVersion(version);
    if (rest === "") return plain;
    return /^z?[a-z]$/.test(rest) ? { ...plain, phase: 1, suffix: [rest] } : undefined;
  },
};
