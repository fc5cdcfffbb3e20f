import type { ListItem } from "mdast";
import { tidy } from "../../markdown/plain.js";
import { matchRegular } from "../../markdown/regular/node.js";
import { NOTE } from "../../markdown/regular/patterns.js";
import type { Context } from "../sections/context.js";
import type { State } from "../state.js";
import type { Reading } from "./entry.js";
import { readLead } from "./leads.js";

/** Signs of a mention or a mark, and ends that the general reader would cut. */
const UNCOMMON = /GH-| ![1-9]|\/issues\/|www\.|required|breaking|incompatible/i;
const UNTIDY_END = ",(–-";

/**
 * A short cut for four in five of Kubernetes' notes: one paragraph of words and code with a well-formed trailer.
 * It gives what `readDraft` gives, in a fraction of the time, and a test holds the two to that.
 */
export function readCommonNote(item: ListItem, context: Context, state: State): Reading | undefined {
  const match = matchRegular(item, NOTE, state);
  if (!match) return undefined;
  const [, words = "", number, url = null, repository = null, login = "", profile = null, groups] = match;
  const plain = words.replaceAll("`", "");
  const text = tidy(plain);
  if (UNCOMMON.test(text) || UNTIDY_END.includes(text.slice(-1))) return undefined;
  if (groups && state.options.groups) return undefined;
  const style = words.startsWith("`") ? "inlineCode" : "text";
  const lead = readLead(`${plain} `, 0, { styleAt: () => style, context, state });
  if (lead.end > 0) return undefined;

  return {
    text,
    markdown: words.replaceAll("\n  ", "\n").trimEnd(),
    lead,
    credits: {
      prs: [{ number: Number(number), repository, url }],
      authors: [{ login, url: profile }],
      issues: [],
      commits: [],
    },
    groups: groups ? [groups] : [],
    saysActionRequired: false,
  };
}
