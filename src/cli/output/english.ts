import type { ResolvedConfig } from "../../model/index.js";
import { createLabels, type Labels } from "../../view/labels.js";
import { vocabularyOf } from "../../view/vocabulary.js";

/** The command line speaks English whatever the site's `lang` is, but it uses a project's own names for kinds. */
export function englishLabels(kinds: ResolvedConfig["kinds"] = {}): Labels {
  return createLabels(vocabularyOf({ kinds }));
}
