// Finds things in plain text: scripts, unit files, source code, and the values of a manifest.
import { fullApiVersion } from "../../../dialects/kubernetes/api-groups.js";
import { choicesBy } from "../../../dialects/kubernetes/choices.js";
import { API_IMPORT, componentHeldIn, METRIC_PREFIX } from "../../../dialects/kubernetes/manifests.js";
import { findNames } from "../../../meaning/topic-names.js";
import type { Found, Scan } from "./found.js";
import { identifiersIn } from "./identifiers.js";
import { COMMAND_END, kubectlCommandIn, programBefore } from "./programs.js";

/** After a gate's name: `=true`, `: false` or `": true`. */
const SWITCHED = /^["']?\s{0,9}[:=]\s{0,9}["']?(true|false)\b/i;
const LOOK_AHEAD = 32;
const FLAG_VALUE = /^[= ]["']?(\w[\w,-]*)/;
const MAX_VALUE = 1000;
/** It only carries the gates, and would match every note on any gate. */
export const GATES_FLAG = "--feature-gates";
/** Prometheus adds these to a histogram's name in queries; notes give the bare name. */
const SERIES_SUFFIX = /(?<=_.*)_(?:bucket|sum|count)$/;
/** A text without any of these has no name of any shape. */
const HINT = /--|[/_]|true|false|\.io/;
export const COMMENT = /^\s*(?:#(?![[a-z]{2})|\/\/|\/\*\s|;)/;
/** Outside a comment, a line that starts so is a bullet or a case of a shell script. A crontab's row is never one, and PHP runs `@Name(…)`. */
const STARRED = /^\s*\*\s(?![\d*]\S* [\d*]|@[A-Z][\w\\]*\()/;
const HOST_AND_KEY = /(?<![\w.-])((?:[a-z\d-]{1,63}\.){1,6}[a-z]{2,6})(?![\w.-])(\/\w(?:[\w.-]{0,62}\w)?)?/g;
const KIND = /\bkind["']?\s{0,20}[:=]\s{0,9}["']?([A-Z]\w+)/i;
const API_KEY = /api_?version["']?\s{0,20}[:=]/i;
/** k3s passes flags on to its components: `--kubelet-arg=max-pods=200`. */
const PASSED_ON = /^--(kube[a-z-]+)-arg[= ]["']?(?:--)?([a-z][a-z\d-]*)/;

export interface TextSetting {
  line: number;
  /** The program that its flags go to, unless it names another. */
  program: string | undefined;
  /** Whether to look for the notes' identifiers too. */
  isCode: boolean;
  /** Its snake_case words are metrics. */
  isQuery?: boolean;
}

/** The kind that stands beside an API version, in text that is not read as data. */
function kindBeside(lines: readonly string[], index: number, isOnly: boolean): string | undefined {
  if (!isOnly || !API_KEY.test(lines[index] ?? "")) return undefined;
  const kinds = [0, 1, -1].flatMap((shift) => KIND.exec(lines[index + shift] ?? "")?.[1] ?? []);
  return kinds[0];
}

/** Most plugins and modes are never in the notes, so each is only a guess. The external controller has providers of its own. */
export function chosenByFlag(
  flag: string,
  value: string,
  line: number,
  component: string | undefined,
): Found[] {
  const names = component === "cloud-controller-manager" ? [] : choicesBy("flag", flag, value);
  return names.map((name) => ({
    type: "choice",
    name,
    line,
    component,
    isGuess: true,
    isUnsure: !component,
  }));
}

/** Adds the names in one command, and returns the program that its flags go to. */
function scanCommand(
  text: string,
  setting: TextSetting,
  isContinued: boolean,
  found: Found[],
): string | undefined {
  const { line } = setting;
  let program = setting.program;
  let isSettled = isContinued;
  for (const { name, type, index } of findNames(text)) {
    const after = text.slice(index + name.length, index + name.length + LOOK_AHEAD);
    if (type === "flag") {
      if (!isSettled) program = programBefore(text.slice(0, index)) ?? program;
      isSettled = true;
      // EKS's bootstrap script has `--kubelet-extra-args '--max-pods=200'`.
      if (name.endsWith("-extra-args")) program = componentHeldIn(name) ?? program;
      const subcommand = kubectlCommandIn(text.slice(Math.max(0, index - MAX_VALUE), index));
      const [, component, passed] = PASSED_ON.exec(text.slice(index, index + 120)) ?? [];
      if (passed) found.push({ type, name: `--${passed}`, line, component });
      else if (name !== GATES_FLAG) found.push({ type, name, line, component: program, subcommand });
      const value = FLAG_VALUE.exec(text.slice(index + name.length, index + MAX_VALUE))?.[1] ?? "";
      found.push(...chosenByFlag(name, value, line, program));
      // `--coverage.enabled` goes with `--coverage`.
      if (name.includes("."))
        found.push({ type, name: name.replace(/\..*/, ""), line, component: program, isGuess: true });
    } else if (type === "gate") {
      const value = SWITCHED.exec(after)?.[1]?.toLowerCase();
      if (value) found.push({ type, name, line, component: program, isOn: value === "true" });
    } else if (type === "metric") {
      const isGuess = !setting.isQuery || /^\s?[(=!,)]/.test(after);
      found.push({ type, name, line, isGuess: isGuess || SERIES_SUFFIX.test(name) });
      if (SERIES_SUFFIX.test(name))
        found.push({ type, name: name.replace(SERIES_SUFFIX, ""), line, isGuess });
    } else
      found.push({
        type,
        name,
        line,
        kind: /^\/([A-Z]\w+)/.exec(after)?.[1],
        isGuess: !/alpha|beta/.test(name),
      });
  }
  return isSettled ? program : (programBefore(text) ?? program);
}

/** Notes may leave out the first word or two of a metric's name. */
function withoutNamespace(metric: Found, isKubernetes: boolean): Found[] {
  const words = metric.type === "metric" ? metric.name.split("_") : [];
  return [words.slice(1), words.slice(2)]
    .filter(({ length }) =>
      isKubernetes ? length > 1 && METRIC_PREFIX.test(`${words.slice(0, -length).join("_")}_`) : length > 2,
    )
    .map((rest) => ({
      ...metric,
      name: rest.join("_"),
      isGuess: true,
      isUnsure: true,
      written: metric.name,
    }));
}

function scanAddresses(text: string, line: number, found: Found[]): void {
  const imported = API_IMPORT.exec(text)?.[1];
  if (imported) found.push({ type: "api", name: fullApiVersion(imported), line });
  for (const [whole, host = "", key] of text.matchAll(HOST_AND_KEY)) {
    found.push({ type: "registry", name: host, line, isGuess: true });
    if (key) found.push({ type: "label", name: whole, line, isGuess: true });
  }
}

/** Adds what a text uses to the scan. */
export function scanText(
  text: string,
  setting: TextSetting,
  { found, identifiers, words, isKubernetes }: Scan,
): void {
  if (!setting.isCode && !HINT.test(text)) return;
  const lines = text.split("\n");
  /** The program of a command that a backslash continues. */
  let continued: { program: string | undefined } | undefined;
  let isInComment = false;
  lines.forEach((content, index) => {
    const continuesComment = isInComment && STARRED.test(content);
    if (content.includes("*/") || content.includes("/*"))
      isInComment = content.lastIndexOf("/*") > content.lastIndexOf("*/");
    if (continuesComment || COMMENT.test(content)) return;
    const line = setting.line + index;
    const start = found.length;
    const goesOn = content.trimEnd().endsWith("\\");
    for (const command of HINT.test(content) || goesOn ? content.split(COMMAND_END) : []) {
      const own = { ...setting, line, program: continued?.program ?? setting.program };
      const program = scanCommand(
        command.replace(/\\\s*$/, ""),
        own,
        continued?.program !== undefined,
        found,
      );
      continued = goesOn && command.trimEnd().endsWith("\\") ? { program } : undefined;
    }
    if (!goesOn) continued = undefined;
    const apis = found.slice(start).filter(({ type }) => type === "api");
    for (const api of apis) {
      api.kind ??= kindBeside(lines, index, apis.length === 1);
      api.isGuess &&= api.kind === undefined;
    }
    if (setting.isQuery || isKubernetes)
      for (const metric of found.slice(start)) found.push(...withoutNamespace(metric, isKubernetes));
    if (content.includes(".")) scanAddresses(content, line, found);
    if (setting.isCode)
      for (const one of identifiersIn(lines, index, identifiers, words))
        found.push({ ...one, type: one.name.startsWith("--") ? "flag" : "code", line });
  });
}
