import type { ResolvedConfig } from "../model/index.js";
import { kindsOf } from "../model/kinds.js";
import { readAuthor, readGroup, readKind, readPull, splitValues } from "../release/plan/fields.js";
import type { NewNote } from "../release/plan/fragment.js";
import { ChangeloreError } from "../util/errors.js";
import { inform, wrap } from "./output/terminal.js";
import { openPrompt, type Prompt } from "./prompt.js";

export interface AddOptions {
  kind?: string;
  pr?: string[];
  author?: string[];
  sig?: string[];
  package?: string[];
  actionRequired?: boolean;
}

/** Builds the note from the options. If there is no text, prompts for it and for the other missing fields. */
export async function completeNote(
  text: string | undefined,
  options: AddOptions,
  config: ResolvedConfig,
): Promise<NewNote> {
  const given: NewNote = {
    text: text ?? "",
    kind: options.kind === undefined ? undefined : readKind(options.kind, config),
    prs: splitValues(options.pr ?? []).map(readPull),
    authors: splitValues(options.author ?? []).map(readAuthor),
    sigs: splitValues(options.sig ?? []).map((name) => readGroup(name, config)),
    packages: splitValues(options.package ?? []),
    actionRequired: options.actionRequired === true,
  };
  if (text !== undefined) return given;
  if (!process.stdin.isTTY || !process.stderr.isTTY)
    throw new ChangeloreError(
      'Found no text, and no terminal to ask for it. Give it as in: changelore add "Fix a leak".',
    );
  const prompt = openPrompt();
  try {
    return await askForRest(given, prompt, config);
  } finally {
    prompt.close();
  }
}

async function askForRest(given: NewNote, { ask }: Prompt, config: ResolvedConfig): Promise<NewNote> {
  async function askForList<T>(
    known: readonly T[],
    question: string,
    read: (typed: string) => T,
  ): Promise<readonly T[]> {
    if (known.length > 0) return known;
    return ask(`${question} (optional): `, (answer) => (answer ? splitValues([answer]).map(read) : []));
  }

  const text = await ask("What changed? ", (answer) => answer || refuse("Expected the note's text."));
  if (!given.kind) inform(wrap(`Kinds: ${kindsOf(config).join(", ")}`));
  const kind =
    given.kind ??
    (await ask("Kind (optional): ", (answer) => (answer ? readKind(answer, config) : undefined)));
  return {
    text,
    kind,
    prs: await askForList(given.prs, "Pull request", readPull),
    authors: await askForList(given.authors, "Authors", readAuthor),
    sigs: await askForList(given.sigs, `${config.groups?.label ?? "SIG"}s`, (name) =>
      readGroup(name, config),
    ),
    packages: given.packages,
    actionRequired:
      given.actionRequired || (await ask("Must readers act before they upgrade? (y/N) ", readYes)),
  };
}

function readYes(answer: string): boolean {
  return /^(?:y|yes|n|no|)$/i.test(answer) ? /^y/i.test(answer) : refuse("Expected y or n.");
}

function refuse(message: string): never {
  throw new ChangeloreError(message);
}
