// How a sentence takes a removal or a deprecation back. `§` stands for the name.
import type { Statement } from "./statement.js";

const NAME = String.raw`(?:the |an? )?(?:[a-z]+ )?\W?§\W?(?: (?:flag|option|method|function|property|class|metric|setting|argument|handling|support))?`;
const OBJECT = String.raw`(?:support for )?${NAME}(?:$|[.,:]| (?:\(|(?:and|which|that|as|since|because|for|with)\b))`;
const OPENING = String.raw`^(?:\w+: )?`;

export const RESTORATIONS: readonly { pattern: RegExp; isOnlyForCode?: true; examples: string[] }[] = [
  {
    pattern: new RegExp(
      `${OPENING}(?:restored?|re-?(?:add|establish)(?:ed)?|re-?introduced?|reinstated?|(?:bring|brought|add(?:ed)?) back|un-?deprecated?|(?:revert(?:ed)?|roll ?back) (?:the )?(?:removal|deprecation) of|removed? (?:the )?deprecation of) ${OBJECT}`,
      "i",
    ),
    examples: ["Restore `old_door()`", "Removed deprecation of `old_door()`"],
  },
  {
    pattern: new RegExp(
      String.raw`${OPENING}(?:${NAME} (?:is|was|has been) (?:no longer deprecated|not removed|un-?deprecated|restored|re-?added|reinstated|brought back)|add(?:ed)? ${NAME} back)\b`,
      "i",
    ),
    examples: ["`old_door()` is no longer deprecated", "Add the `old_door()` function back"],
  },
  // Another program may get a flag of the same name, but code has one thing by each name.
  {
    pattern: new RegExp(
      `${OPENING}add(?:ed)? (?!.* (?:for|with) )${OBJECT}|\\brenamed? (?:\\S+ )?(?:back )?to \\W?§`,
      "i",
    ),
    isOnlyForCode: true,
    examples: ["Added new `old_door()`.", "`lid()` has been renamed to `old_door()`"],
  },
];

export function restores({ name, type, sentence }: Statement): boolean {
  if (name === null) return false;
  const masked = sentence.includes(`\`${name}\``)
    ? sentence.replaceAll(`\`${name}\``, "`§`")
    : sentence.replace(name, "§");
  return RESTORATIONS.some(
    ({ pattern, isOnlyForCode }) => (!isOnlyForCode || type === "code") && pattern.test(masked),
  );
}
