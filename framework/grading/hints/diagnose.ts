import { decode } from "../../sandbox/codec.ts";
import type { Session } from "../../sandbox/session.ts";
import { observe } from "../cases/observe.ts";
import type { CheckRun } from "../cases/run-case.ts";
import { isSmallTree, sameValue } from "../values.ts";
import { type Diagnoser, type Evidence, gatherEvidence } from "./evidence.ts";
import { INPUT_DIAGNOSERS } from "./inputs.ts";
import { diagnoseOutput } from "./output.ts";
import { CONCLUSIVE_DIAGNOSERS, FALLBACK_DIAGNOSERS } from "./patterns.ts";
import { CAUSE_DIAGNOSERS, TYPE_DIAGNOSERS } from "./wrong-type.ts";

export interface Diagnosis {
  hint: string;
  /** The hint says why the answers are wrong, and not only how. */
  namesCause: boolean;
  /** The cause is a variable that outlives the call, which the code can name. */
  isKeptState?: boolean;
}

const STATE_KEPT = "This call is right by itself, and wrong after the calls before it.";

/** Reads a hint from all of a task's results together. It knows nothing of the course. */
export function diagnose(runs: readonly CheckRun[], open: (seed: number) => Session): Diagnosis | undefined {
  if (!runs.every(({ seen }) => isSmallTree(seen?.value))) return undefined;
  const ofOutput = diagnoseOutput(runs);
  if (ofOutput) return ofOutput;
  const evidence = gatherEvidence(runs);
  if (evidence.wrong.length + evidence.threw.length === 0 && keepsState(runs, open))
    return { hint: STATE_KEPT, namesCause: true, isKeptState: true };
  return diagnoseAnswers(evidence, () => askChecks(runs));
}

/** @param askGraders gives a check's own hint, which comes after those that say all there is to say. */
export function diagnoseAnswers(
  evidence: Evidence,
  askGraders?: () => string | undefined,
): Diagnosis | undefined {
  // A claim about "every answer" would be false of a call that threw.
  const ofAnswers = (diagnosers: readonly Diagnoser[]): string | undefined =>
    evidence.wrong.length > 0 && evidence.threw.length === 0 ? firstHint(diagnosers, evidence) : undefined;
  const cause = ofAnswers(CAUSE_DIAGNOSERS);
  if (cause) return { hint: cause, namesCause: true };
  const hint =
    ofAnswers([...TYPE_DIAGNOSERS, ...CONCLUSIVE_DIAGNOSERS]) ??
    askGraders?.() ??
    (evidence.wrong.length + evidence.threw.length > 0 ? firstHint(INPUT_DIAGNOSERS, evidence) : undefined) ??
    ofAnswers(FALLBACK_DIAGNOSERS);
  return hint === undefined ? undefined : { hint, namesCause: false };
}

function firstHint(diagnosers: readonly Diagnoser[], evidence: Evidence): string | undefined {
  return diagnosers.map((diagnoser) => quietly(() => diagnoser(evidence))).find((hint) => hint !== undefined);
}

/** The first hint that the grader of a failed check can read from its results. */
function askChecks(runs: readonly CheckRun[]): string | undefined {
  for (const check of new Set(runs.filter(({ verdict }) => verdict).map((run) => run.check))) {
    const own = runs.filter((run) => run.check === check);
    if (!check.hint || own.some(({ seen }) => !seen)) continue;
    const results = own.map((run) => ({
      input: decode(run.case.input),
      seen: run.seen?.value,
      passed: !run.verdict,
    }));
    const hint = quietly(() => check.hint?.(results));
    if (hint !== undefined) return hint;
  }
  return undefined;
}

/** A hint is an extra: a value too strange to diagnose must not cost the student their verdict. */
function quietly(diagnoser: () => string | undefined): string | undefined {
  try {
    return diagnoser();
  } catch {
    return undefined;
  }
}

/** Whether the first wrong call of a series is right when a fresh module gets it alone. */
function keepsState(runs: readonly CheckRun[], open: (seed: number) => Session): boolean {
  const failures = runs.filter(({ verdict }) => verdict);
  return failures.every(({ verdict, seen, session, case: { answer, seed } }) => {
    const at = verdict?.kind === "wrong" ? verdict.at : undefined;
    const call = at ? session.transcript.directCall((seen?.yieldedAt?.[at] ?? 0) - 1) : undefined;
    if (!at || !call || answer === undefined || seen?.parts?.length) return false;
    const fresh = open(seed);
    const alone = observe(fresh, { seed }, () =>
      (fresh.module[call.name] as (...args: unknown[]) => unknown)(...call.args),
    );
    return alone.kind === "seen" && sameValue(alone.value, (decode(answer) as unknown[])[at]);
  });
}
