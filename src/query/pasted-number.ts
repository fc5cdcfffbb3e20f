/** `#123`, `owner/name#123`, and the address of a pull request or issue, or of one of its tabs. */
const FORMS = [
  /^(?<repository>[\w.-]+\/[\w.-]+)?#(?<number>\d+)$/,
  /^<?(?:https?:\/\/[\w.:-]+\/|\w[\w-]*\.[\w.:-]+\/|(?=\w[\w-]*\/[\w.-]+\/pull))(?<repository>\S+?)(?:\/-)?\/(?<path>pulls?|pull-requests|merge_requests|issues)\/(?<number>\d+)\b/i,
];

/** The number in a text, with its repository and the word before it in an address, where it has those. */
export function readPastedNumber(text: string): Partial<Record<"number" | "repository" | "path", string>> {
  return FORMS.map((form) => form.exec(text)).find(Boolean)?.groups ?? {};
}
