import type { RuleName } from "../model/rules.js";

/** Reports a fault at a place that the maker of this function knows. */
export type Report = (rule: RuleName, message: string) => void;

export interface Finding {
  rule: RuleName;
  message: string;
  line: number;
}
