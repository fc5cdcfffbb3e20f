import type { Catalog, Entry, TopicMention } from "../../model/index.js";
import { append, groupBy } from "../../util/collections.js";
import type { NoteIndex } from "../notes.js";

interface Mention extends TopicMention {
  entry: Entry;
}

/** A topic with one mention for each change that names it, oldest release first. */
export interface Topic extends Pick<TopicMention, "name" | "type"> {
  mentions: Mention[];
}

/** Picks which copy of a change speaks for it, preferring one that states a stage. `mentions` are newest first. */
function bestOf(mentions: readonly Mention[], notes: NoteIndex): Mention[] {
  const staged = mentions.filter((mention) => mention.stage !== "mentioned");
  const among = staged.length > 0 ? staged : mentions;
  const shown = notes.choose(among.map((mention) => mention.entry));
  return among.filter((mention) => mention.entry === shown);
}

export function gatherTopics(catalog: Catalog, notes: NoteIndex): Topic[] {
  const ageOf = ({ entry }: Mention): number => notes.ageOf(entry);
  const byName = new Map<string, Mention[]>();
  for (const entry of catalog.entries) {
    for (const topic of entry.topics) append(byName, topic.name, { ...topic, entry });
  }
  return [...byName].map(([name, mentions]) => {
    mentions.sort((a, b) => ageOf(a) - ageOf(b));
    const byChange = groupBy(mentions, (mention) => mention.entry.change);
    const shown = [...byChange.values()].flatMap((ofChange) => bestOf(ofChange, notes));
    return { name, type: mentions[0]?.type ?? "gate", mentions: shown.sort((a, b) => ageOf(b) - ageOf(a)) };
  });
}
