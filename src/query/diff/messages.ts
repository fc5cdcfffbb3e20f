import type { AnswerMessage, GateName } from "../../model/index.js";

/** The sentences of a report's `gaps` and `notices`. `{name}` stands for a value. The site translates them by key. */
export const MESSAGES = {
  "version-line": "{typed} is taken as {release}, the newest release of that line.",
  "version-vendor": "{typed} is taken as its upstream version, {release}.",
  "version-earlier":
    "The inputs lack {typed}, so the notes of {release}, the nearest earlier release, are used.",
  yanked: "The changelog marks {release} as yanked.",
  announced: "The changelog marks {release} as not yet released, so its notes may still change.",
  "unread-notes": "The text of {releases} gave no notes, so it is not in this report. Read it at {places}.",
  "lost-notes":
    "Notes near {releases} belong to no release, so they are not in this report. Read them at {places}.",
  "unread-source":
    "Some notes in or before {releases} were not among the inputs, so they are not in this report. See {places}.",
  "unread-steps":
    "Read {places} too, for steps that this report may lack. To pass a gate after that, accept {release}.",
  "unread-release":
    "A line near {releases} looks like a release but was not read as one, so notes may be under the wrong version. See {places}.",
  "duplicate-version":
    "A version next to {releases} has two headings. If one is a typo, its notes may belong in this report. See {places}.",
  "leftover-markup": "Some markup in the notes of {releases} was not understood. See {places}.",
  "date-order": "The date of {releases} contradicts the order of the versions. See {places}.",
  "misplaced-version": "A version at or before {releases} seems mistyped. See {places}.",
  "doubtful-latest":
    "The latest release is taken to be {release}, since {higher} seems mistyped. Name the version that you mean, or accept {higher}.",
  "missing-base":
    "The inputs lack {base}, which comes before {releases}, so its notes are not in this report.",
  "missing-history": "The inputs lack the releases before {release}, so their notes are not in this report.",
  "skipped-release":
    "{release} has a note that requires action or removes something. It is not in this report, though later releases may have its changes.",
  "skipped-yanked":
    "The yanked {release} is not in this report, though later releases may have kept its changes.",
  "advisory-silent": "{id} does not say whether {release} is affected.",
  "fix-lost": "You may have a fix for {id} that no note of {release} states.",
  "fix-reverted": "A note in {release} takes back the fix for {id}, or says that it is still open.",
  "advisory-merged":
    "An older changelore exported this catalog and merged the version lists of {ids}. Export the changelog again.",
  "dependencies-unlisted": "No dependency changes are listed for {releases}.",
  "unknown-filter": "No note in any release matches {filter}.",
  "crosses-major": "This crosses a major version, from {from} to {to}.",
  "never-marks-breaking":
    "The changelog marks nothing as breaking, in any release, so the lack of a mark does not mean that nothing breaks.",
  "none-marked-breaking": "The changelog marks nothing as breaking in these releases.",
  "accept-unused": "Nothing in this report is {id}, which is listed as accepted.",
  "uses-empty": "There is nothing to check in {file}: it is empty.",
  "uses-nothing":
    "No API version, feature gate, flag, metric or name from the notes was found in your files.",
  "uses-template":
    "{file}:{line} takes its API version from a template. Check the rendered manifests instead.",
  "lifecycle-component": "{file} has no rows for this project, only for {components}.",
} as const;

export interface Message extends AnswerMessage {
  /** The gates that cannot judge because of it. */
  blocks?: GateName[] | "all";
}

export function message(
  key: keyof typeof MESSAGES,
  values: Record<string, string> = {},
  blocks?: Message["blocks"],
): Message {
  const text = MESSAGES[key].replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? "");
  return { key, values, text, ...(blocks && { blocks }) };
}
