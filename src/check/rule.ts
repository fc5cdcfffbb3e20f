import type { Catalog, Diagnostic, ResolvedConfig } from "../model/index.js";
import type { RuleName } from "../model/rules.js";

/** What a rule looks at. */
export interface CheckInput {
  catalog: Catalog;
  config: Pick<ResolvedConfig, "kinds" | "sections" | "rules">;
  /** An input's lines, by its name in a `source`. There are none for one that is not on disk. */
  linesOf(file: string): readonly string[];
}

export interface Rule {
  name: RuleName;
  find(subject: CheckInput): Violation[];
}

/** A fault has its rule's usual severity unless it gives another. */
export type Violation = Pick<Diagnostic, "message" | "source"> & Partial<Pick<Diagnostic, "severity">>;
