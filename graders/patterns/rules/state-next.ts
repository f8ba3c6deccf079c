// The states pick the next if, when a stay ends, code that runs for that state alone takes one way before one
// successor and another way before the other.
import type { Finding, Invocation, Source } from "mazegrade";
import type { Node } from "ts-morph";
import { areApart, everyInvocation, handovers, madeAt, Tally } from "./evidence.ts";
import { type Asked, askedAt } from "./games.ts";
import { isLookup } from "./lookup.ts";
import { answeringCalls, PURPOSE, statesAnswer, stateTests } from "./state-answers.ts";

const HINT = `${PURPOSE} Let the current state say which one follows it.`;

export function statesPickTheNext(source: Source): Finding[] {
  const finding = flawInChoice(source);
  return finding ? [{ ...finding, hint: HINT }] : [];
}

function flawInChoice(source: Source): Finding | undefined {
  const [flaw] = statesAnswer(source);
  if (flaw && !flaw.unsure)
    return { node: flaw.node, message: "These points need states that give their own answers first." };
  // An Oracle may move on at the end of a stay, or when the next question comes.
  const endings = [askedAt(source, "last"), askedAt(source, "after")];
  const [test] = [askedAt(source, "middle", "last"), ...endings].flatMap(stateTests);
  if (test)
    return {
      node: test,
      message: "This asks which state the Oracle is in. What depends on that belongs in the states.",
    };

  const choosing = endings.flatMap((questions) =>
    handovers(questions).filter(
      (site) => choosesIn(questions, (invocations) => madeAt(site, invocations)).size === 3,
    ),
  );
  const answering = answeringCalls(askedAt(source, "middle", "last"));
  const [first] = choosing;
  if (choosing.some((site) => answering.includes(site) || !isLookup(site, source))) return undefined;
  if (first)
    return {
      node: first,
      message:
        "This looks the choice up in one table for all the states, apart from what gives their answers.",
    };

  const [lasts = []] = endings;
  const handedOver = endings.flatMap(handovers);
  const isShared = ({ site }: Invocation): boolean => !site || !handedOver.includes(site);
  // After a lie the choice goes by the answer, which shared code may well look at. After the truth it does not.
  const [shared] = choosesIn(lasts, (invocations) => invocations, isShared).get("truthful") ?? [];
  const isAskedAtTheEnd = handedOver.some((site) => !handovers(askedAt(source, "middle")).includes(site));
  if (shared && !isAskedAtTheEnd && !flaw)
    return {
      node: shared,
      message:
        "The choice of the next state is made here, in code that does not belong to the state that is ending.",
    };
  return {
    node: shared ?? answering[0],
    unsure: true,
    message: "It was not seen which code chooses the next state.",
  };
}

/** For each state, the code whose branch or result goes with the state that follows, if there is any. */
function choosesIn(
  questions: readonly Asked[],
  pick: (invocations: Invocation[]) => Invocation[],
  enters?: (invocation: Invocation) => boolean,
): Map<string, Node[]> {
  const found = new Map<string, Node[]>();
  for (const label of new Set(questions.map((question) => question.label))) {
    const values = new Tally<string>();
    for (const { next = "", invocations } of questions.filter((question) => question.label === label)) {
      for (const { function: code, site, result, branches } of everyInvocation(pick(invocations), enters)) {
        values.add(
          site ?? code,
          next,
          `${code.getStart()} ${typeof result === "bigint" ? result : JSON.stringify(result)}`,
        );
        for (const { condition, outcome } of branches) values.add(condition, next, `${outcome}`);
      }
    }
    const choosers = [...values].flatMap(([node, byNext]) =>
      byNext.size > 1 && areApart(byNext) ? [node] : [],
    );
    if (choosers.length > 0) found.set(label, choosers);
  }
  return found;
}
