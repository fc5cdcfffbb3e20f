import { createInterface } from "node:readline";
import { ChangeloreError } from "../util/errors.js";
import { printError } from "./output/terminal.js";

export interface Prompt {
  /** Repeats the question for as long as `read` rejects the answer by throwing a `ChangeloreError`. */
  ask<T>(question: string, read: (answer: string) => T): Promise<T>;
  close(): void;
}

/** Questions go to stderr, so that stdout holds only the result. */
export function openPrompt(): Prompt {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Unlike `question`, the iterator keeps lines that are typed ahead, and ends at Ctrl+C or Ctrl+D.
  const answers = terminal[Symbol.asyncIterator]();

  async function ask<T>(question: string, read: (answer: string) => T): Promise<T> {
    terminal.setPrompt(question);
    terminal.prompt();
    const { done, value } = await answers.next();
    if (done) {
      process.stderr.write("\n");
      throw new ChangeloreError("Cancelled. Nothing was written.");
    }
    try {
      return read(value.trim());
    } catch (error) {
      if (!(error instanceof ChangeloreError)) throw error;
      printError(error.message);
      return ask(question, read);
    }
  }

  return { ask, close: () => terminal.close() };
}
