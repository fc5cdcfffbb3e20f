import type { Entry } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { webUrl } from "../../view/html.js";

export interface Repository {
  /** owner/name */
  name: string;
  url: string | null;
}

const REFERENCE_PATH = /\/(?:-\/)?(?:pulls?|issues|merge_requests)\/\d/;

/** The repository that most of these entries' PRs and issues belong to. */
export function mainRepository(entries: readonly Entry[]): Repository | null {
  const references = entries.flatMap(({ prs, issues }) => (prs.length > 0 ? prs : issues));
  const byName = groupBy(references, ({ repository }) => repository);
  byName.delete(null);
  const [most = []] = [...byName.values()].sort((a, b) => b.length - a.length);
  const name = most[0]?.repository;
  const linked = most.find(({ url }) => REFERENCE_PATH.test(webUrl(url) ?? ""));
  return name ? { name, url: linked?.url?.split(REFERENCE_PATH, 1)[0] ?? null } : null;
}
