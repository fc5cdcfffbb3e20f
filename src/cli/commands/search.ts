import { Command, Option } from "commander";
import type { SearchOptions } from "../../query/search/rows.js";
import { addFormatOptions, type CommonOptions, examples, openPlan, wholeNumber } from "../options.js";
import { inform, printJson, printText } from "../output/terminal.js";

interface SearchCommandOptions extends CommonOptions, SearchOptions {
  format: "text" | "json";
}

const GRAMMAR = `
Query:
  word  "a phrase"  #123        "leaking" finds "leaks", and "sched" finds "scheduler"
  kind: sig: author: area:      kind:bug sig:node needs both; kind:bug kind:feature takes either
  package: line: version:
  since: until:                 since:1.26 until:1.27 includes both; so does since:2024-03
  is:action-required  is:prerelease
  -anything                     leaves those notes out

Put -- before a query that starts with a dash.`;

export function searchCommand(): Command {
  return addFormatOptions(new Command("search"), ["text", "json"])
    .description("search the notes; a backported fix is listed once, with all its releases")
    .argument("<query...>", "what to look for")
    .option("--limit <n>", "how many notes to print (default: 20)", wholeNumber())
    .option("--offset <n>", "how many notes to skip", wholeNumber())
    .addOption(
      new Option("--sort <order>", "what comes first").choices(["relevance", "version"]).default("relevance"),
    )
    .addHelpText("after", GRAMMAR)
    .addHelpText(
      "after",
      examples({
        "search 'memory leak kind:bug since:1.26'": "find recent fixes",
        "search pods stuck terminating": "ask in your own words",
        "search -- --dry-run": "find a flag",
        "search 'is:action-required line:1.27' --json": "list a line's urgent notes for a script",
      }),
    )
    .action(runSearch);
}

async function runSearch(words: string[], options: SearchCommandOptions): Promise<void> {
  const plan = await openPlan(options);
  const { openStore } = await import("../../inputs/store.js");
  const { searchInStore } = await import("../../query/search/index.js");
  const { searchHints, searchText, suggestionsText } = await import("../output/search.js");
  const { createLabels } = await import("../../view/labels.js");
  const { vocabularyOf } = await import("../../view/vocabulary.js");
  const [store, query, labels] = [openStore(plan), words.join(" "), createLabels(vocabularyOf(plan.config))];
  const answer = await searchInStore(store, query, options, labels);
  for (const hint of searchHints(answer)) inform(hint);
  if (options.format === "json") return printJson(answer);
  const blocks = [searchText(answer, options)];
  // A filter value that does not exist has its own message.
  if (answer.total === 0 && answer.unknown.length === 0) {
    const { suggestQueries } = await import("../../query/search/suggest.js");
    const suggestions = await suggestQueries(store, query, labels);
    if (suggestions.length > 0) blocks.push(suggestionsText(suggestions));
  }
  printText(blocks.join("\n\n"));
}
