import { componentHeldIn, componentNamed } from "../../../dialects/kubernetes/manifests.js";

export const COMMAND_END = /\|\|?|&&|;|\$\(/;
/** Words that run the command after them, and shell keywords. */
const LAUNCHER =
  /^(?:sudo|exec|env|time|nohup|npx|(?:ba|da|z)?sh|if|then|else|do|RUN|CMD|ENTRYPOINT|\$|-\w*)$/;
/** These only write the flags somewhere, for some other program. */
const WRITER = /^(?:echo|printf|sed|cat|tee|export|const|let|var|local)$/;
/** A variable that holds a program's flags. */
const VARIABLE = /\w{0,40}(?:args|opts|options|flags)\b/gi;
const COMMAND_WORD = /^[a-z./\\][\w./\\-]*$/;
/** `parser.add_argument("--port")` and the like. */
const DECLARATION = /(?:add_argument|add_option|[oO]ption|\.arg|\.long)\(\s*["'`](?:-\w["']?, ["']?)?$/;
/** How much of the text before a command's first flag is read. */
const MAX_LEAD = 300;

/** `/usr/bin/kubelet` gives `kubelet`, and `registry.example/team/app:1.2` gives `app`. */
export function programName(pathOrImage: string): string {
  return pathOrImage.replace(/@.*/, "").split(/[/\\]/).at(-1)?.split(":")[0] ?? "";
}

/** The program that a command's flags are passed to, from the text before the first of them. */
export function programBefore(text: string): string | undefined {
  const lead = text.slice(-MAX_LEAD);
  if (lead === "") return undefined;
  if (DECLARATION.test(lead)) return "your program";
  const command = lead
    .replace(/^\s*Exec\w+=-?/, "")
    .replace(/^(\s*(?:CMD|ENTRYPOINT))(.*)/, (_, word, list) => {
      return word + list.replace(/["[\],]/g, " ");
    });
  const component = command
    .split(/[\s"'`[\],(]+/)
    .flatMap((word) => (word.includes("=") ? [] : (componentNamed(programName(word)) ?? [])))
    .at(0);
  const holder = componentHeldIn(command.match(VARIABLE)?.join(" ") ?? "");
  if (component ?? holder) return component ?? holder;
  const words = command.split(/\s+/).filter((word) => word !== "" && !LAUNCHER.test(word));
  const [first = "", second = ""] = words.filter((word) => !/^\w+=[^"']*$/.test(word));
  const isAssignment = /^[:=]/.test(second) || WRITER.test(first);
  return COMMAND_WORD.test(first) && !isAssignment ? programName(first) : componentHeldIn(command);
}

const NESTED_COMMAND = /\([^()]*\)|`[^`]*`/g;
/** After a lone `)` or backtick, the command is over. */
const KUBECTL_VERB = /\bkubectl(?: +(?:-n|--namespace|--context)[= ]\S+)* +([a-z][a-z-]*) [^`)]*$/;

/** The command, such as `kubectl run`, that a flag is given to, from the text before that flag. */
export function kubectlCommandIn(lead: string): string | undefined {
  if (!lead.includes("kubectl")) return undefined;
  const verb = KUBECTL_VERB.exec(lead.replace(NESTED_COMMAND, ""))?.[1];
  return verb && `kubectl ${verb}`;
}
