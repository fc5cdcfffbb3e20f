// Whether a statement of the notes is about a thing in the user's files.
import { subcommandIn } from "../../../dialects/kubernetes/components.js";
import {
  componentNamed,
  isBuiltInApi,
  isBuiltInLabel,
  isConfigFormat,
  mayMeanFlag,
} from "../../../dialects/kubernetes/manifests.js";
import { concerns } from "../../../meaning/statements/removals.js";
import { recommends } from "../../../meaning/wording/replacements.js";
import type { StoredStatement } from "../../answer-format.js";
import type { Found } from "./found.js";

/** An application's own `--port` is not kube-apiserver's. A flag whose program is not known may be anyone's. */
function isOtherProgram({ component }: Found, { components, sentence }: StoredStatement): boolean {
  if (component === undefined || components.includes(component)) return false;
  if (componentNamed(component) !== undefined && component !== "etcd") return false;
  // Notes also speak of add-ons, such as kube-dns.
  return !(component.includes("-") && sentence.includes(component));
}

/** Whether a removal that names nothing can mean this, which is of its sort. */
function isKubernetesOwn({ type, name }: Found, { sentence }: StoredStatement): boolean {
  if (type === "api") return isBuiltInApi(name) && !(isConfigFormat(name) && /\bserv/.test(sentence));
  if (type === "flag") return mayMeanFlag(sentence, name);
  return type !== "label" || isBuiltInLabel(name);
}

/**
 * `yes`, `no`, or `related` for the same name with another kind, component or command. Only for Kubernetes is
 * it known which programs and API groups are the project's. For any other project, all may be.
 */
export function relevanceOf(
  statement: StoredStatement,
  use: Found,
  isKubernetes: boolean,
): "yes" | "related" | "no" {
  if (isKubernetes && isOtherProgram(use, statement)) return "no";
  if (use.written && recommends(statement.sentence, use.written)) return "no";
  const component = isKubernetes && use.component !== "hyperkube" ? use.component : undefined;
  // The notes may not show what sort of thing a name in a code span is.
  const type = statement.name !== null && statement.type === "code" ? "code" : use.type;
  const isMeant = concerns(statement, { type, name: use.name, kind: use.kind, component });
  if (statement.name === null)
    return isMeant && !use.written && (!isKubernetes || isKubernetesOwn(use, statement)) ? "yes" : "no";
  if (type !== statement.type) return "no";
  const command = use.subcommand && subcommandIn(statement.sentence, "kubectl");
  return isMeant && (!command || command === use.subcommand || recommends(statement.sentence, command))
    ? "yes"
    : "related";
}
