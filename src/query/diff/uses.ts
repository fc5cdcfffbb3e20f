import { type FoundName, findNames } from "../../meaning/topic-names.js";
import { compareText, unique } from "../../util/collections.js";

/** After a gate's name: `=true`, `: false` or `": true`. */
const SWITCHED = /^["']?\s{0,9}[:=]\s{0,9}["']?(?:true|false)\b/i;
const LOOK_AHEAD = 32;
/** It only carries the gates, and would match every note on any gate. */
const GATES_FLAG = "--feature-gates";
/** Prometheus adds these to a histogram's name in queries; notes give the bare name. */
const SERIES_SUFFIX = /_(?:bucket|sum|count)$/;
/** kubeadm writes flags without their dashes under these keys: `audit-log-path: …` or `- name: audit-log-path`. */
const ARGUMENTS_KEY = /extraArgs["']?:/i;
const ARGUMENT = /^(?:- )?["']?(?:name["']?: ["']?([a-z][a-z\d-]*)|(?!value\b)([a-z][a-z\d-]*)["']?:)/;

function namesFor({ name, type, index }: FoundName, text: string): string[] {
  if (type === "metric") return [name, name.replace(SERIES_SUFFIX, "")].filter((one) => one.includes("_"));
  if (type !== "gate") return [name];
  const end = index + name.length;
  return SWITCHED.test(text.slice(end, end + LOOK_AHEAD)) ? [name] : [];
}

function undashedFlags(text: string): string[] {
  const flags: string[] = [];
  let keyIndent: number | undefined;
  for (const line of text.split(/[\r\n]+/)) {
    const content = line.trimStart();
    if (content === "" || content.startsWith("#")) continue;
    // YAML lets a list stand at the indent of its key.
    const indent = line.length - content.length + Number(content.startsWith("- "));
    if (keyIndent !== undefined && indent > keyIndent) {
      const [, listed, key] = ARGUMENT.exec(content) ?? [];
      if (listed ?? key) flags.push(`--${listed ?? key}`);
    } else keyIndent = ARGUMENTS_KEY.test(content) ? indent : undefined;
  }
  return flags;
}

/** The API versions, feature gates, flags and metrics in manifests, component configs and flag files. */
export function namesInUse(texts: readonly string[]): string[] {
  const names = texts.flatMap((text) => [
    ...findNames(text).flatMap((found) => namesFor(found, text)),
    ...undashedFlags(text),
  ]);
  return unique(names)
    .filter((name) => name !== GATES_FLAG)
    .sort(compareText);
}
