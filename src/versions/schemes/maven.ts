import { BEFORE_END, type Part, partsOf, type Scheme, splitVersion } from "../sort-key.js";
import { general } from "./general.js";

const QUALIFIER =
  /^[.-](?:[abm]\d+|(?:alpha|beta|milestone|rc|cr|sp|sr|final|ga|release|snapshot)[.-]?\d*|\d+)$/;

/** Java's scheme. A bare number after a dash follows the release, and `-SNAPSHOT` precedes what it is attached to. */
export const maven: Scheme = {
  example:
    "5.0-alpha-1 5.0-b2 5.0.M1 5.0.CR1 5.0-RC2-SNAPSHOT 5.0-RC2 5.0-SNAPSHOT 5.0.RELEASE 5.0.SP1 5.0.SR1 5.0-2",
  read(version) {
    const { plain, rest } = splitVersion(version);
    if (plain.epoch > 0) return undefined;
    if (rest === "") return plain;
    const qualifier = rest.replace(/^\.build-/, "-").replace(/(?<=.)-snapshot$/, "");
    if (!QUALIFIER.test(qualifier)) return undefined;
    const [first] = partsOf(qualifier);
    const { phase, suffix } = general.read(`0${qualifier}`);
    const snapshot: Part[] = rest.endsWith("-snapshot") && first !== "snapshot" ? [BEFORE_END] : [];
    // "~" sorts after every word.
    if (typeof first === "number") return { ...plain, phase: 1, suffix: ["~", first, ...snapshot] };
    return { ...plain, phase, suffix: [...(phase === 0 ? [] : suffix), ...snapshot] };
  },
};
