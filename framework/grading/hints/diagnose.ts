import type { Session } from "../../sandbox/session.ts";
import type { CaseRun } from "../cases/run-case.ts";

export interface Diagnosis {
  hint: string;
  /** The hint says why the answers are wrong, and not only how. */
  namesCause: boolean;
}

export function diagnose(_runs: readonly CaseRun[], _open: (seed: number) => Session): Diagnosis | undefined {
  return undefined;
}
