// A feature gate that is locked can have only one value. A component that is given the other usually refuses to start.
import { tidy } from "../../../meaning/sentences.js";
import type { StoredStatement } from "../../answer-format.js";

export interface Lock {
  isOn: boolean;
  statement: StoredStatement;
}

const LOCKED =
  /(?<!\b(?:not|longer|be) )\blocked(?: to\b|\W*$| and\b)|(?:^|: |\band )lock(?:s|ed)? (?:it\b|(?:the )?(?:\S+ )?feature gate)|\b(?:unconditionally|always) (?:en|dis)abled|\benabled unconditionally|\bcan(?:not| no longer) be (?:disabled|turned off)/;
/** From the gate's name on. A remark in brackets is only about the name right before it. */
const LOCKED_OFF =
  /^(?:\w+ ?\(|(?:(?!\b(?:while|but)\b)[^(])*?)(?:locked to (?:false|disabled)|(?:unconditionally|always) disabled)/;
/** Such a sentence tells of a fault, and of no lock that was meant. */
const FIXES = /^(?:\S+: )?fix/;

function statedLock(statement: StoredStatement): Lock | undefined {
  const text = tidy(statement.sentence);
  const afterName = text.slice(Math.max(0, text.indexOf(statement.name?.toLowerCase() ?? "")));
  return LOCKED.test(text) && !FIXES.test(text)
    ? { isOn: !LOCKED_OFF.test(afterName), statement }
    : undefined;
}

/** The lock that the statements about one gate show. Kubernetes locks nearly every gate to true when it reaches GA. */
export function lockIn(statements: readonly StoredStatement[], isKubernetes: boolean): Lock | undefined {
  const stated = statements.flatMap((statement) => statedLock(statement) ?? []);
  const statement = statements.find(({ stage, when }) => isKubernetes && stage === "ga" && when === "now");
  return stated.at(-1) ?? (statement && { isOn: true, statement });
}
