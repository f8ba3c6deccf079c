import type { Rule } from "./rule.ts";

export interface Rubric {
  rows: readonly Row[];
  /** What larger teams owe. Students list their team in `src/team.txt`. */
  teams?: readonly TeamRule[];
  /** The share of the grade, such as 0.1, that is lost for a syntax error, a type error or a crash at load. */
  brokenCodePenalty?: number;
}

/** For teams of `size` members, and larger ones that have no rule of their own. */
export interface TeamRule {
  size: number;
  /** Points of extra credit. They are taken off the total, and work remains until they are earned. */
  owes: number;
  /** The ids of extra tasks that have to be among them. */
  tasks?: readonly string[];
}

/** A line of the rubric. Its score is the sum of the tasks, checks and rules that name it. */
export interface Row {
  id: string;
  title: string;
  points: number;
  /** The teacher gives this row's score, and it is pending until then. */
  manual?: boolean;
  /** Extra credit: it adds to the score, but not to the maximum. */
  extra?: boolean;
  /**
   * Rules on the code of all the tasks, by name, such as `qualityRules()`. They share the row's points equally,
   * and lock no door. The score is scaled by how much of the code works.
   */
  rules?: Readonly<Record<string, Pick<Rule, "inspect">>>;
}
