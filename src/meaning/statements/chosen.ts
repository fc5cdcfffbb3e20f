// What a sentence says of the plugins, providers and modes that users choose by a value.
import { CHOICES, choiceName } from "../../dialects/kubernetes/choices.js";
import { sidesOf, toPhrase } from "../things/lists.js";
import { claimsOf } from "./claims.js";
import type { Setting } from "./named.js";
import { type Statement, toStatement } from "./statement.js";

const HINT = /admission|cloud.provider|prox(?:y.mode|ier)|auth plugin/;

/** The values stand before their noun or after it: "the `a` and `b` plugins", "the cloud provider for AWS". */
const PHRASES = CHOICES.map((choice) => {
  const one = `["\`]?\\b(?:${choice.value})\\b["\`]?`;
  const values = `${one}(?:(?:,| and|, and) ${one}){0,9}`;
  const noun = `(?:${choice.spelled})\\b`;
  return {
    choice,
    phrase: new RegExp(`(?:v\\d\\w+ )?${values} ${noun}|${noun} (?:for )?${values}`, "g"),
    value: new RegExp(`\\b(?:${choice.value})\\b`, "g"),
  };
});

export function chosenStatements({ sentence, cues, line }: Setting): Statement[] {
  if (cues.length === 0 || !HINT.test(sentence.lower)) return [];
  return PHRASES.flatMap(({ choice, phrase, value }) =>
    [...sentence.text.matchAll(phrase)].flatMap(({ 0: written, index }) => {
      const sides = toPhrase(sidesOf(sentence.text, { index, end: index + written.length }));
      const claims = claimsOf({ phrase: sides, type: "choice", cues, note: sentence.context, line });
      return (written.match(value) ?? []).flatMap((one) =>
        claims.map((claim) =>
          toStatement({ type: "choice", name: choiceName(choice, one) }, claim, sentence),
        ),
      );
    }),
  );
}
