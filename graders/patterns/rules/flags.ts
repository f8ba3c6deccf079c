// Strategy and Decorator both ask that each class has code of its own, and does not just name a case of shared code.
import type { Finding, Invocation, Source } from "mazegrade";
import type { Node } from "ts-morph";
import { everyInvocation, handovers, labelTests, type Sample, Tally, tests } from "./evidence.ts";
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
  // What runs for one class alone, other than the flag's own machinery.
  const shared = flagHandlers(samples);
  const own = [...users].flatMap(([code, byLabel]) =>
    byLabel.size === 1 && !shared.has(code) ? [code] : [],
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

/** The functions that run beneath a test of the flag, and the helpers that only carry the flag to one. */
function flagHandlers(samples: readonly Sample[]): Set<Node> {
  const flagTests = labelTests(samples);
  const asks = (one: Invocation): boolean => flagTests.some((test) => tests(one, test));
  const called = samples.flatMap(({ invocations }) => invocations);
  const picked = everyInvocation(called)
    .filter(asks)
    .flatMap(({ invocations }) => everyInvocation(invocations));
  const carriers = everyInvocation(called.flatMap(({ invocations }) => invocations)).filter(
    (one) => one.receiver === undefined && everyInvocation([one]).some(asks),
  );
  return new Set([...picked, ...carriers].map((one) => one.function));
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
