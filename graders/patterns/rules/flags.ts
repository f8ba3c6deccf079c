// Strategy and Decorator both ask that each class has code of its own, and does not just name a case of shared code.
import type { Finding, Source } from "mazegrade";
import type { Node } from "ts-morph";
import { everyInvocation, handovers, labelTests, type Sample, Tally } from "./evidence.ts";
import { callsLibrary, isLookup } from "./lookup.ts";

/** @param kind what the three classes are, as in "ordering". */
export function passesAFlag(samples: readonly Sample[], kind: string, source: Source): Finding[] {
  const lookups = handovers(samples).filter((site) => isLookup(site, source));
  const [test] = labelTests(samples);
  const node = test ?? lookups[0];
  if (!node) return [];
  const users = new Tally<true>();
  for (const { label, invocations } of samples) {
    for (const one of everyInvocation(invocations, ({ site }) => !site || !lookups.includes(site)))
      users.add(one.function, label, true);
  }
  // What runs for one class alone, other than a function that shared code has picked for it.
  const own = [...users].flatMap(([code, byLabel]) =>
    byLabel.size === 1 && !isPicked(code, samples) ? [code] : [],
  );
  if (own.every((code) => onlyPassesOn(code, source)))
    return [
      {
        node,
        message: `This finds out which ${kind} it is working for. The three ${kind}s only pass that on, and do no work of their own.`,
      },
    ];
  return [
    {
      node,
      unsure: true,
      message: `This shared code finds out which ${kind} it is working for, though some of the work is their own.`,
    },
  ];
}

/** Whether a function ran only in a branch of a test of the flag. */
function isPicked(code: Node, samples: readonly Sample[]): boolean {
  const flagTests = labelTests(samples);
  return samples
    .flatMap(({ invocations }) => everyInvocation(invocations))
    .filter(({ branches }) => branches.some(({ condition }) => flagTests.includes(condition)))
    .some(({ invocations }) => everyInvocation(invocations).some((one) => one.function === code));
}

/** Its whole body is one call, or one constant. */
function onlyPassesOn(code: Node, source: Source): boolean {
  const { Node } = source.morph;
  const body = Node.isBodied(code) || Node.isBodyable(code) ? code.getBody() : undefined;
  const [only, second] = Node.isBlock(body) ? body.getStatements() : [body];
  const value =
    Node.isReturnStatement(only) || Node.isExpressionStatement(only) ? only.getExpression() : only;
  if (!value || second) return !value;
  const type = value.getType();
  if (type.isLiteral() || type.isEnumLiteral() || type.isBooleanLiteral()) return true;
  return Node.isCallExpression(value) && !callsLibrary(value, source);
}
