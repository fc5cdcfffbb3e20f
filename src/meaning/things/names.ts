import { fullApiVersion } from "../../dialects/kubernetes/api-groups.js";
import { VOLUME_SPELLINGS, volumeKey } from "../../dialects/kubernetes/volumes.js";
import type { Sentence } from "../sentences.js";
import { findNames, type TopicType } from "../topic-names.js";

/**
 * `label` stands for annotations and taints too, `choice` for a plugin, provider or mode that a value selects,
 * and `code` for any other identifier in a code span.
 */
export type ThingType = TopicType | "label" | "volume" | "registry" | "choice" | "code";

/** Words that are shaped like a thing's name. Whether they are one may depend on the words around them. */
export interface Occurrence {
  name: string;
  type: ThingType;
  index: number;
  end: number;
  /** It has a code span to itself, so it is an identifier even if it is nothing more. */
  isCode: boolean;
  /** The program before a flag in the same code span, as in `etcd --debug`. */
  command?: string;
}

interface Shape {
  type: ThingType;
  /** A quick test of whether the sentence, in lower case, can have one. */
  hint: RegExp;
  pattern: RegExp;
  nameOf?: (written: string) => string | undefined;
}

/** A program and its subcommands: `kiln shelf add`. */
const COMMAND_WORDS = String.raw`[a-z][a-z\d.-]*(?: [a-z][a-z\d:-]*){1,4}`;

const PROVISIONER = / (?:plugin|driver) ["`]kubernetes\.io\/[a-z-]+["`]/;

/** The noun, unless it is the flag of a cookie, a file or the like. */
const PROGRAM_FLAG = String.raw`flags?\b(?! (?:from|on|of) (?!(?:the )?(?:\x60|kube|CLI|(?:\S+ )?(?:sub)?command)))`;

/** Where two shapes overlap, the one that starts first counts, and then the longer. */
const SHAPES: readonly Shape[] = [
  // v1beta2, whose group the rest of the note has to give
  { type: "api", hint: /\d(?:alpha|beta)/, pattern: /(?<![\w./-])v\d(?:alpha|beta)\d(?![\w/])/g },
  // "Coordination.v1alpha1 API"
  {
    type: "api",
    hint: /\.v\d(?:alpha|beta)/,
    pattern: /(?<![\w./-])[A-Za-z][a-z]+\.v\d(?:alpha|beta)\d(?= API)/g,
    nameOf: (written) => fullApiVersion(written.toLowerCase().replace(".", "/")),
  },
  // 'register-retry-count', a flag without its dashes
  {
    type: "flag",
    hint: /flag/,
    pattern: /(?<=[`'"])(?!kube-|cloud-controller)[a-z][a-z\d]*(?:-[a-z\d]+)+(?=[`'"])/g,
    nameOf: (written) => `--${written}`,
  },
  // the `generator` flag; "deprecate cleanup-ipvs flag"
  {
    type: "flag",
    hint: /flag/,
    pattern: new RegExp(
      String.raw`(?<=\x60)[a-z]+(?=\x60(?: and \x60[\w-]+\x60)? ${PROGRAM_FLAG})|(?<=^(?:[Dd]eprecate|[Rr]emove)[sd]? (?:the )?)(?!kube-|command-line|feature-gate|no-op)[a-z]+(?:-[a-z\d]+)+(?= ${PROGRAM_FLAG})`,
      "g",
    ),
    nameOf: (written) => `--${written}`,
  },
  // open_door(), outside a code span
  {
    type: "code",
    hint: /\w\(\)/,
    pattern:
      /(?<![\w.:#>$@`-])[A-Za-z_](?:\w|[.#](?=\w)|::|->){0,80}\(\)(?!\.?\w)(?=[^`]*(?:`[^`]*`[^`]*)*$)/g,
  },
  // Kiln::Door#open, outside a code span
  {
    type: "code",
    hint: /\w::\w/,
    pattern:
      /(?<![\w.:#>$@`-])[A-Z]\w{0,40}(?:::\w{1,40}){1,6}(?:#\w{1,40})?(?![\w(:]|\.\w)(?=[^`]*(?:`[^`]*`[^`]*)*$)/g,
  },
  // -x, where the sentence calls it an option
  {
    type: "code",
    hint: / -\w (?:option|flag|switch)/,
    pattern: /(?<= )-[a-zA-Z](?= (?:option|flag|switch))/g,
  },
  // "kiln shelf add", where the sentence calls it a command
  {
    type: "code",
    hint: /["'] (?:sub)?command|command ["']/,
    pattern: new RegExp(
      `(?<=command ["'])${COMMAND_WORDS}(?=["'])|(?<=["'])${COMMAND_WORDS}(?=["'] (?:sub)?command)`,
      "g",
    ),
  },
  // KILN_TOKEN, where the sentence calls it a variable
  {
    type: "code",
    hint: /\benv(?:ironment)?[ -]?var/,
    pattern: /(?<![\w$`-])[A-Z][A-Z\d]*(?:_[A-Z\d]+)+(?![\w*])/g,
  },
  // k8s.gcr.io, registry.k8s.io
  {
    type: "registry",
    hint: /\.io\b/,
    pattern: /(?<![\w./-])(?:(?:[a-z\d-]+\.)?(?:gcr|quay|docker|ghcr)|registry(?:\.[a-z\d-]+){1,3})\.io\b/g,
  },
  // node-role.kubernetes.io/master
  {
    type: "label",
    hint: /annotation|label|taint|kubernetes\.io/,
    pattern:
      /(?<![\w./@-])(?!git\.|github\.|docs\.|issues?\.|k8s\.io)(?:[a-z][a-z\d-]*\.){1,6}[a-z]{2,6}\/(?:\w(?:[\w.-]{0,62}\w)?(?![\w/-])|\[\w+\]|<\w+>|\.\.\.|\*)/gi,
    // `example.io/[name]` stands for every key with that prefix.
    nameOf: (written) => written.replace(/^[^/]+/, (host) => host.toLowerCase()).replace(/\/\W.*/, "/*"),
  },
  // container.seccomp.security.alpha.kubernetes.io, the prefix of some annotations
  {
    type: "label",
    hint: /annotations/,
    pattern: /(?<![\w./@-])(?:[a-z][a-z\d-]*\.){3,6}kubernetes\.io(?![\w/-]|\.\w)/g,
    nameOf: (written) => `${written}/*`,
  },
  // AWS EBS; GCE PD plugin `kubernetes.io/gce-pd`
  {
    type: "volume",
    hint: /volume|storage|in-?tree|provisioner/,
    pattern: new RegExp(`(?<![\\w./-])(?:${VOLUME_SPELLINGS})(?![\\w/-])(?:${PROVISIONER.source})?`, "gi"),
    nameOf: (written) => volumeKey(written.replace(PROVISIONER, "")),
  },
];

const ANY_HINT = new RegExp(SHAPES.map(({ hint }) => hint.source).join("|"));

const CODE_SPAN = /`([^`]{1,120})`/g;
/** `app.del()`, `res.send(status, body)`, `Foo::bar`, `@scope/name`; not a number, a version or a phrase. */
const IDENTIFIER =
  /^(?!v?\d|(?:true|false|null|nil|none)$)(?:::|[@$#.:\\-])?[\w$][\w$.:#/\\*<>[\]!?-]*(?:\([^()]*\))?$/i;
/** With one of these first, words in a code span are a phrase of a programming language. */
const KEYWORD =
  "async|await|class|const|def|dyn|else|enum|export|extern|fn|for|from|if|impl|import|in|is|let|mut|new|no|not|pub|raise|return|static|struct|throw|type|unsafe|unsigned|use|var|with";
const SUBCOMMAND = new RegExp(`^(?!(?:${KEYWORD}) )${COMMAND_WORDS}$`);
const COMMAND = /^([a-z][\w.-]*)(?: [a-z][\w-]*){0,3} $/;

function shapedIn({ text, lower }: Sentence): Occurrence[] {
  const found = findNames(text).map(({ name, type, index }): Occurrence => {
    const end = index + name.length;
    return { name: type === "api" ? fullApiVersion(name) : name, type, index, end, isCode: false };
  });
  for (const { type, hint, pattern, nameOf } of ANY_HINT.test(lower) ? SHAPES : []) {
    if (!hint.test(lower)) continue;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const name = nameOf?.(match[0]) ?? match[0];
      const occurrence = { name, type, index: match.index, end: pattern.lastIndex, isCode: false };
      // "GlusterFS" has the shape of a gate too.
      if (type === "volume") found.unshift(occurrence);
      else found.push(occurrence);
    }
  }
  return found;
}

/** Marks the names that fill a code span, and adds the spans that hold some other identifier. */
function addCodeSpans(text: string, found: Occurrence[]): void {
  const starting = new Map<number, Occurrence>();
  for (const occurrence of found)
    if (!starting.has(occurrence.index)) starting.set(occurrence.index, occurrence);
  for (let match = CODE_SPAN.exec(text); match; match = CODE_SPAN.exec(text)) {
    const code = match[1] ?? "";
    const index = match.index + 1;
    const end = index + code.trimEnd().length;
    // A keyword argument or a component: `timeout=`, `<Door>`.
    const name = code.replace(/=$|^<(?=[A-Z])|(?<=^<[A-Z]\w*) ?\/?>$/g, "");
    const first = starting.get(index);
    const dashes = code.indexOf(" --") + 1;
    const flag = dashes > 0 ? starting.get(index + dashes) : undefined;
    const command = flag && COMMAND.exec(code.slice(0, dashes))?.[1];
    if (flag && command) Object.assign(flag, { index, command });
    else if (first?.end === end) first.isCode = true;
    else if (
      (!first || first.type === "gate" || first.type === "metric") &&
      (IDENTIFIER.test(name) || SUBCOMMAND.test(name))
    )
      found.push({ name, type: "code", index, end, isCode: true });
  }
}

/** Everything in a sentence that may name a thing, in order. */
export function occurrencesIn(sentence: Sentence): Occurrence[] {
  const { text } = sentence;
  const found = shapedIn(sentence);
  if (text.includes("`")) addCodeSpans(text, found);
  if (found.length < 2) return found;
  let end = 0;
  return found
    .sort((a, b) => a.index - b.index || b.end - a.end)
    .filter((occurrence) => {
      if (occurrence.index < end) return false;
      end = occurrence.end;
      return true;
    });
}
