// Compares what the student's code did in several situations: in each state, say, or with each ordering.
import type { Invocation } from "mazegrade";
import type { Node } from "ts-morph";

/** All that ran for one call of the grader's. */
export interface Sample {
  /** Which of the situations it was. */
  label: string;
  invocations: Invocation[];
}

/** These invocations, and all that they led to. `enters` can leave one out, with all beneath it. */
export function everyInvocation(
  invocations: readonly Invocation[],
  enters: (invocation: Invocation) => boolean = () => true,
): Invocation[] {
  return invocations.filter(enters).flatMap((one) => [one, ...everyInvocation(one.invocations, enters)]);
}

export function drawsIn(invocations: readonly Invocation[]): boolean {
  return everyInvocation(invocations).some(({ draws }) => draws > 0);
}

/** For each piece of code, the values that it had under each label. */
export class Tally<Value> extends Map<Node, Map<string, Set<Value>>> {
  add(node: Node, label: string, value: Value): void {
    const byLabel = this.get(node) ?? new Map<string, Set<Value>>();
    this.set(node, byLabel.set(label, (byLabel.get(label) ?? new Set<Value>()).add(value)));
  }
}

/** No value stands under two labels. */
export function areApart(byLabel: ReadonlyMap<string, ReadonlySet<unknown>>): boolean {
  const all = [...byLabel.values()].flatMap((values) => [...values]);
  return new Set(all).size === all.length;
}

/** The conditions that ask which situation it is: each comes out one way under a label, and not the same under all. */
export function labelTests(samples: readonly Sample[], enters?: (invocation: Invocation) => boolean): Node[] {
  const outcomes = new Tally<boolean | number>();
  for (const { label, invocations } of samples) {
    for (const { branches } of everyInvocation(invocations, enters))
      for (const { condition, outcome } of branches) outcomes.add(condition, label, outcome);
  }
  return [...outcomes].flatMap(([condition, byLabel]) => {
    const sets = [...byLabel.values()];
    const isFixed = sets.every(({ size }) => size === 1);
    return isFixed && new Set(sets.flatMap((set) => [...set])).size > 1 ? [condition] : [];
  });
}

/** The functions that each call, or each read of a getter, led to. */
export function targetsOf(samples: readonly Sample[]): Tally<Node> {
  const targets = new Tally<Node>();
  for (const { label, invocations } of samples)
    for (const one of everyInvocation(invocations)) if (one.site) targets.add(one.site, label, one.function);
  return targets;
}

/** The polymorphic calls: each was reached under every label, and led to other functions under each. */
export function handovers(samples: readonly Sample[]): Node[] {
  const labels = new Set(samples.map(({ label }) => label));
  return [...targetsOf(samples)].flatMap(([site, byLabel]) =>
    byLabel.size === labels.size && areApart(byLabel) ? [site] : [],
  );
}

export function madeAt(site: Node, invocations: readonly Invocation[]): Invocation[] {
  return everyInvocation(invocations).filter((one) => one.site === site);
}

export function tests(invocation: Invocation, condition: Node): boolean {
  return invocation.branches.some((branch) => branch.condition === condition);
}
