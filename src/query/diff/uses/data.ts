// Finds things in YAML and JSON by where they stand: an API version beside its kind, a flag in its container.
import { choicesBy } from "../../../dialects/kubernetes/choices.js";
import {
  componentHeldIn,
  componentNamed,
  isConfigFormat,
  isVolumeKey,
  KUBEADM_COMPONENTS,
  RECORD_KEYS,
  UNDASHED_FLAGS_KEY,
  volumeOfProvisioner,
} from "../../../dialects/kubernetes/manifests.js";
import { memoize } from "../../../util/memoize.js";
import { isSubcommand } from "./arguments.js";
import type { Scan } from "./found.js";
import { identifiersIn, identifiersOfKey } from "./identifiers.js";
import { readOutline } from "./outline.js";
import { childOf, type Node, siblingOf } from "./outline-node.js";
import { programName } from "./programs.js";
import { COMMENT, chosenByFlag, GATES_FLAG, scanText } from "./text.js";

const API_VERSION = /^(?:[a-z][a-z\d.-]*\/)?v\d+(?:(?:alpha|beta)\d+)?$/;
const API_IN_TEMPLATE = /[a-z][a-z\d.-]{0,80}\/v\d\w*/g;
const LABEL = /^[a-z\d-]+\.[a-z\d.-]+\/[\w.-]+$/;
const GATE = /^[A-Z]\w*$/;
const SWITCH_VALUES = new Map([
  ["true", true],
  ["false", false],
]);
const UNDASHED_FLAG = /^(?:--)?([a-z][a-z\d_-]*)(?:=|$)/;
/** A config file inside a ConfigMap. */
const EMBEDDED_DATA = /^[ \t]*(?:- )?"?(?:apiVersion|featureGates|groups)"?:/m;
const MAX_EMBEDDING = 3;
const COMMAND_KEYS = ["entrypoint", "command", "args"];

/** A node, with what its ancestors say of it. */
interface Place {
  node: Node;
  parent: Node | undefined;
  /** Its position among the children of its parent. */
  index: number;
  /** The program that flags here are passed to. */
  program: string | undefined;
  /** The kind of the object that it is part of. Undefined outside any, and in a program's config file. */
  kind: string | undefined;
  embedding: number;
}

const holderOf = memoize(componentHeldIn);

function imageOf(node: Node): string {
  const image = childOf(node, "image");
  return (image && (image.value || childOf(image, "repository")?.value)) ?? "";
}

/** The program of a container, or of a chart's values that name an image. */
function programOf(node: Node): string | undefined {
  const command = childOf(node, "command");
  if (!command && !childOf(node, "image")) return undefined;
  const words = command?.value
    ? command.value.trim().split(/\s+/)
    : command?.children.map(({ value }) => value);
  const names = [...(words ?? []).filter((word) => !/^-|\s/.test(word)), imageOf(node)]
    .filter((name) => name !== "" && !name.includes("{{"))
    .map(programName);
  const ownName = childOf(node, "name")?.value ?? "";
  const component = [...names, ownName].map(componentNamed).find(Boolean);
  return component ?? names.find((name) => !/^(?:ba)?sh$/.test(name)) ?? (ownName || undefined);
}

function addApi({ node, parent, index }: Place, { found, templated }: Scan): void {
  const { line } = node;
  // A Kustomize target gives the group apart.
  const group = node.key === "version" && parent && siblingOf(parent, index, "group")?.value;
  const value = group ? `${group}/${node.value}` : node.value.trim();
  const written = (parent && siblingOf(parent, index, "kind")?.value) ?? "";
  const kind = /^\w+$/.test(written) ? written : undefined;
  if (/\{[{%]|\$[{(]/.test(value)) {
    const named = value.match(API_IN_TEMPLATE) ?? [];
    for (const name of named) found.push({ type: "api", name, kind, line });
    if (named.length === 0) templated.push(line);
  } else if (API_VERSION.test(value) && (kind || value.includes("/")))
    found.push({ type: "api", name: value, kind, line });
}

/** kubeadm writes `audit-log-path: …` or `- name: audit-log-path`, and k3s `- audit-log-path=…`. */
function addUndashedFlags(node: Node, component: string | undefined, { found }: Scan): void {
  for (const child of node.children) {
    const written =
      child.key ?? childOf(child, "name")?.value ?? (/^\w[\w-]*=/.test(child.value) ? child.value : "");
    const name = `--${UNDASHED_FLAG.exec(written)?.[1] ?? ""}`;
    if (name !== "--" && name !== GATES_FLAG) found.push({ type: "flag", name, component, line: child.line });
    const value = childOf(child, "value")?.value ?? child.value.replace(/^[\w-]+=/, "");
    found.push(...chosenByFlag(name, value, child.line, component));
  }
}

/** A container's `command` and `args` are one command line, or a script for a shell. Its program may be the image's. */
function addSubcommands(node: Node, program: string | undefined, { found, identifiers, words }: Scan): void {
  const values = COMMAND_KEYS.flatMap((key) => childOf(node, key) ?? []).flatMap((one) => [
    one,
    ...one.children,
  ]);
  const parts = values.filter(({ value }) => /^\S+$/.test(value));
  const given = parts.map(({ value }) => value);
  const command = (given.map(programName).includes(program ?? "") ? given : [program, ...given]).join(" ");
  // In Compose, `command` is passed to the image's own program.
  const first = values.find(({ value }) => value !== "");
  const passed = [programName(imageOf(node)), ...values.map(({ value }) => value.split("\n", 1)[0])].join(
    " ",
  );
  const texts = [
    ...values.filter(({ value }) => /\s/.test(value)),
    { value: command, line: parts[0]?.line },
    ...(passed.replace(/ +/g, " ") === command ? [] : [{ value: passed, line: first?.line }]),
  ];
  for (const { value, line } of texts) {
    if (line === undefined) continue;
    const lines = value.split("\n");
    for (const index of lines.keys()) {
      if (COMMENT.test(lines[index] ?? "")) continue;
      for (const one of identifiersIn(lines, index, identifiers, words))
        if (isSubcommand(one.name)) found.push({ ...one, type: "code", line: line + index });
    }
  }
}

/** Adds what a key says by itself, and returns whether its value needs no more reading. */
function readKey(place: Place, key: string, scan: Scan): boolean {
  const { node, parent, program, kind } = place;
  const { value, line } = node;
  const { found, identifiers } = scan;
  if (key === "apiVersion" || key === "api_version") addApi(place, scan);
  else if (key === "version" && API_VERSION.test(value) && parent && childOf(parent, "group"))
    addApi(place, scan);
  else if (key === "image" || key === "imageRepository") {
    const [host = "", path] = value.split("/");
    if (host.includes(".") && !host.includes("{") && (path !== undefined || key !== "image"))
      found.push({ type: "registry", name: host, line });
  } else if ((key === "key" || key === "topologyKey") && LABEL.test(value))
    found.push({ type: "label", name: value, line });
  else if (key === "provisioner" && volumeOfProvisioner(value))
    found.push({ type: "volume", name: volumeOfProvisioner(value) ?? value, line });
  else {
    if (parent && (key === "mode" || key === "name")) {
      const above = parent.key ?? siblingOf(parent, place.index, "kind")?.value;
      for (const name of choicesBy("key", `${above} ${key}`, value))
        found.push({ type: "choice", name, line, isGuess: true });
    }
    if (key.startsWith("--")) scanText(key, { line, program, isCode: false }, scan);
    else if (key.includes("/") && LABEL.test(key)) found.push({ type: "label", name: key, line });
    else if (GATE.test(key) && (parent?.key === "featureGates" || SWITCH_VALUES.has(value.toLowerCase())))
      found.push({
        type: "gate",
        name: key,
        component: program,
        line,
        isOn: SWITCH_VALUES.get(value.toLowerCase()),
      });
    else if (node.children.length > 0 && isVolumeKey(key)) found.push({ type: "volume", name: key, line });
    else if (scan.isKubernetes || identifiers.has(key)) {
      for (const name of identifiersOfKey(key, parent?.key ?? undefined, kind, scan))
        found.push({ type: "code", name, line });
    } else if (/[./]/.test(key)) scanText(`"${key}":`, { line, program, isCode: true }, scan);
    return false;
  }
  return true;
}

function visit(place: Place, scan: Scan, pending: Place[]): void {
  const { node, parent } = place;
  const { key, value, line, children } = node;
  let { program, kind, embedding } = place;
  if (key !== null) {
    if (RECORD_KEYS.has(key) || (key === "status" && parent && siblingOf(parent, place.index, "apiVersion")))
      return;
    if (readKey(place, key, scan) && children.length === 0) return;
    program = holderOf(key) ?? program;
    if (children.length > 0 && UNDASHED_FLAGS_KEY.test(key)) {
      program = KUBEADM_COMPONENTS.get(parent?.key ?? "") ?? program;
      addUndashedFlags(node, program, scan);
    }
  }
  if (value.includes("\n") && embedding < MAX_EMBEDDING && EMBEDDED_DATA.test(value)) {
    for (const document of readOutline(value.split("\n"), line))
      pending.push({
        node: document,
        parent: undefined,
        index: 0,
        program,
        kind: undefined,
        embedding: embedding + 1,
      });
  } else if (value !== "") {
    const isCode = (kind === undefined || !scan.isKubernetes) && key !== "description" && key !== "kind";
    scanText(value, { line, program, isCode, isQuery: key === "expr" }, scan);
  }
  if (children.length === 0) return;
  const apiVersion = childOf(node, "apiVersion")?.value;
  if (apiVersion)
    kind = isConfigFormat(apiVersion) ? undefined : childOf(node, "kind")?.value.replace(/\W/g, "");
  // An environment variable such as KUBELET_EXTRA_ARGS has its name beside its value.
  const variable = childOf(node, "value") && childOf(node, "name")?.value;
  program = programOf(node) ?? (variable ? componentHeldIn(variable) : undefined) ?? program;
  if (children.some((child) => COMMAND_KEYS.includes(child.key ?? ""))) addSubcommands(node, program, scan);
  children.forEach((child, index) => {
    pending.push({ node: child, parent: node, index, program, kind, embedding });
  });
}

/** Adds what a YAML or JSON file uses to the scan. */
export function scanData(lines: readonly string[], program: string | undefined, scan: Scan): void {
  const pending = readOutline(lines).map(
    (node): Place => ({ node, parent: undefined, index: 0, program, kind: undefined, embedding: 0 }),
  );
  // A list in place of recursion, so that no depth of nesting overflows the stack.
  for (let place = pending.pop(); place; place = pending.pop()) visit(place, scan, pending);
}
