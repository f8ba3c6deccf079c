import type { Check, Objection, Tools } from "./check.ts";

/** How to drive an object through a list of steps, and how to tell whether it keeps up. */
export interface CallSequence<Code, Step> {
  /** Makes the objects. The function that it returns does one step, and gives what is to be judged. */
  start(code: Code, tools: Tools): (step: Step) => unknown;
  /** Starts a model. The function that it returns sees each step and its result, and returns nothing to accept. */
  referee(): (step: Step, result: unknown) => Objection | undefined;
  /** Simpler steps to try in place of one. */
  simplify?(step: Step): Iterable<Step>;
  /** Whether some steps still make sense after others have been taken out. */
  allows?(steps: readonly Step[]): boolean;
}

/**
 * The `run`, `judge` and `shrink` of a check whose input is a list of steps. A failure is shown as the few
 * calls that are needed to bring it about.
 */
export function callSequence<Code, Step>(
  sequence: CallSequence<Code, Step>,
): Pick<Check<Code, Step[], Generator<unknown, void, undefined>>, "run" | "judge" | "shrink"> {
  return {
    *run(code, steps, tools) {
      const perform = sequence.start(code, tools);
      for (const step of steps) yield perform(step);
    },
    judge(results, steps) {
      const referee = sequence.referee();
      for (const [at, step] of steps.entries()) {
        const objection = referee(step, results[at]);
        if (objection) return { ...objection, at };
      }
      return undefined;
    },
    *shrink(steps) {
      for (const fewer of shrinkList(steps, sequence.simplify))
        if (sequence.allows?.(fewer) ?? true) yield fewer;
    },
  };
}

/** For `shrink`: the list with less and less cut out of it, and then with one item made simpler. */
export function* shrinkList<Item>(
  items: readonly Item[],
  simplify?: (item: Item) => Iterable<Item>,
): Generator<Item[]> {
  for (let length = items.length; length > 0; length = Math.floor(length / 2)) {
    for (let start = items.length - length; start >= 0; start -= length) yield items.toSpliced(start, length);
  }
  for (const [index, item] of items.entries()) {
    for (const simpler of simplify?.(item) ?? []) yield items.with(index, simpler);
  }
}
