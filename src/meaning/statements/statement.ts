import type { Stage } from "../../model/index.js";
import type { ThingType } from "../things/names.js";

/** When a stage is reached. */
export interface Timing {
  /** In the release of the note itself, in a later one, or in an earlier one. */
  when: "now" | "announced" | "recalled";
  /** The other release, such as `1.25`. Null for `now`, and for "a future release". */
  release: string | null;
}

/** What one sentence says of one thing. */
export interface Statement extends Timing {
  type: ThingType;
  /** Null for a removal that names nothing: "Deprecated beta APIs are no longer served". */
  name: string | null;
  stage: Stage;
  /** The programs that a flag belongs to. Empty if the note does not say. */
  components: string[];
  /** The kinds of an API version that are meant, as written. Empty for all. */
  kinds: string[];
  /** For API versions without a name, what they have in theirs: `beta`, `alpha` or `v1alpha1`. */
  level: string | null;
  /** For the removal of a gate, what becomes of its feature. Null if the note does not say. */
  feature: "stays" | "goes" | null;
  sentence: string;
  /** How many lines of the Markdown stand before the sentence. */
  line: number;
}

/** What a sentence says, before it is known of what. */
export interface Claim extends Timing {
  stage: Stage;
}

export const MENTION: Claim = { stage: "mentioned", when: "now", release: null };

export function toStatement(
  { type, name }: Pick<Statement, "type" | "name">,
  { stage, when, release }: Claim,
  { text, line }: { text: string; line: number },
): Statement {
  // The fields are spelled out, which V8 copies many times faster than a spread.
  return {
    type,
    name,
    stage,
    when,
    release,
    components: [],
    kinds: [],
    level: null,
    feature: null,
    sentence: text,
    line,
  };
}
