import { decode } from "../../sandbox/codec.ts";
import { show } from "../../sandbox/show.ts";
import type { CaseRun } from "../cases/run-case.ts";
import { bySize, isThrow } from "../values.ts";

/** One call on a fresh module, whose right answer is known. */
export interface Sample {
  args: unknown[];
  expected: unknown;
  /** Undefined too if the call threw. */
  actual: unknown;
  printed: string;
}

/** Each list has the smallest input first. */
export interface Evidence {
  right: Sample[];
  /** These returned something, and it was wrong. */
  wrong: Sample[];
  /** These threw, or should have. */
  threw: Sample[];
}

/** Gives a hint only if it is true of every sample. */
export type Diagnoser = (evidence: Evidence) => string | undefined;

/** The calls of the function that went wrong. Other functions of the same file are no evidence about it. */
export function gatherEvidence(runs: readonly CaseRun[]): Evidence {
  const nameOf = ({ session }: CaseRun): string | undefined => session.transcript.directCall(0)?.name;
  const singles = runs
    .filter(
      (run) =>
        run.session.transcript.length === 1 &&
        nameOf(run) &&
        run.case.answer !== undefined &&
        !run.seen?.yieldedAt &&
        !run.seen?.parts?.length,
    )
    .sort((a, b) => bySize(a.case.input, b.case.input));
  const failing = singles.find(({ verdict }) => verdict);
  const distinct = new Map(
    singles.filter((run) => failing && nameOf(run) === nameOf(failing)).map((run) => [run.case.input, run]),
  );
  const samples = (kind: string | undefined): Sample[] =>
    [...distinct.values()]
      .filter(({ verdict }) => verdict?.kind === kind)
      .map(({ session, seen, case: { answer = "null" } }) => ({
        args: session.transcript.directCall(0)?.args ?? [],
        expected: decode(answer),
        actual: seen?.value,
        printed: session.printed,
      }));
  const wrong = samples("wrong");
  const isAboutThrow = ({ actual, expected }: Sample): boolean => isThrow(actual) || isThrow(expected);
  return {
    right: samples(undefined),
    wrong: wrong.filter((sample) => !isAboutThrow(sample)),
    threw: [...samples("threw"), ...wrong.filter(isAboutThrow)],
  };
}

/** The value that `pick` gives for all of the samples, if it gives one. */
export function shared<T>(
  samples: readonly Sample[],
  pick: (sample: Sample) => T | undefined,
): T | undefined {
  const values = new Set(samples.map(pick));
  return values.size === 1 ? [...values][0] : undefined;
}

export function showShort(value: unknown): string {
  return show(value, { maxItems: 6, maxString: 20 });
}
