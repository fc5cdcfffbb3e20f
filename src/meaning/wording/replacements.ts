/** The words before a name that is to be used in future. */
const RECOMMENDS =
  /(?:\b(?:(?<!you )use|favou?r of|replaced (?:by|with)|(?:renamed?|moved)(?: [^,;]{1,120})? to)|->|→) (?:the )?`?$/i;

/** Whether a sentence gives this very name as the replacement of what it takes away. */
export function recommends(sentence: string, name: string): boolean {
  const [lead = "", rest] = sentence.split(name, 2);
  return rest !== undefined && !/^[\w$]/.test(rest) && RECOMMENDS.test(lead);
}
