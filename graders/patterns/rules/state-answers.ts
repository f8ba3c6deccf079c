// The states give the answers if one call, on the way to an answer, leads to another function in each state.
// That holds for classes, plain objects and closures alike, whatever they are named.
import type { Finding, Invocation, Source } from "mazegrade";
import type { Node } from "ts-morph";
import { drawsIn, everyInvocation, handovers, labelTests, madeAt, targetsOf, tests } from "./evidence.ts";
import { type Asked, askedAt } from "./games.ts";

export const PURPOSE =
  "State keeps all that one state does in one object, so that a new state needs no change to the others.";

const HINT = `${PURPOSE} Give the three states a method in common, and let the Oracle call it on its current one.`;

export function statesAnswer(source: Source): Finding[] {
  const finding = flawInAnswers(source);
  return finding ? [{ ...finding, hint: HINT }] : [];
}

/** The calls that hand a question to the current state. */
export function answeringCalls(questions: readonly Asked[]): Node[] {
  return handovers(questions).filter((site) => settlesAnswer(questions, (one) => one.site === site));
}

/** The tests of which state it is, without those of a function that only gives the state for its name. */
export function stateTests(questions: readonly Asked[]): Node[] {
  const handedOver = handovers(questions);
  const shared = questions.flatMap(({ invocations }) =>
    everyInvocation(invocations, ({ site }) => !site || !handedOver.includes(site)),
  );
  const isFactory = (test: Node): boolean => {
    const makers = shared.filter((one) => tests(one, test));
    const onlyMakes = (one: Invocation): boolean =>
      typeof one.result === "object" &&
      !drawsIn([one]) &&
      one.branches.every(({ condition }) => found.includes(condition));
    return makers.length > 0 && makers.every(onlyMakes);
  };
  const found = labelTests(questions);
  return found.filter((test) => !isFactory(test));
}

function flawInAnswers(source: Source): Finding | undefined {
  const questions = askedAt(source, "middle", "last");
  const answering = answeringCalls(questions);
  const asking = stateTests(questions);
  const isBeforeHandover = (one: Invocation): boolean =>
    answering.some((site) => madeAt(site, one.invocations).length > 0);
  const decides = (test: Node): boolean => {
    const asks = (one: Invocation): boolean => tests(one, test) && !isBeforeHandover(one);
    return settlesAnswer(
      questions.filter(({ invocations }) => everyInvocation(invocations).some(asks)),
      asks,
    );
  };
  const test = asking.find(decides) ?? (answering.length === 0 ? asking[0] : undefined);
  if (test)
    return {
      node: test,
      message:
        "This asks which state the Oracle is in, and decides for it. The states do not give the answers themselves.",
    };
  const [site] = answering;
  if (!site) return withoutHandover(source, questions);
  if (answering.some((other) => !isOracleItself(other, questions, source))) return undefined;
  return {
    node: site,
    message: "This picks one of three functions of the Oracle's own. A state has to be an object of its own.",
  };
}

/**
 * Whether the chosen functions are where the answer comes from: their result and the fact together give it away.
 * A result that is no boolean cannot be read, so then it is enough that the coin is tossed in them.
 */
function settlesAnswer(questions: readonly Asked[], isChosen: (one: Invocation) => boolean): boolean {
  const seen = questions.flatMap((question) =>
    everyInvocation(question.invocations)
      .filter(isChosen)
      .map((one) => ({ ...question, one })),
  );
  if (seen.length === 0) return false;
  if (seen.every(({ one }) => typeof one.result === "boolean")) {
    const isSteady = (pick: (question: (typeof seen)[number]) => boolean): boolean =>
      new Set(seen.map(pick)).size === 1;
    return (
      isSteady(({ one, answer }) => one.result === answer) ||
      isSteady(({ one, answer, fact }) => one.result === (answer === fact))
    );
  }
  const tossing = new Set(
    questions.filter(({ invocations }) => drawsIn(invocations)).map(({ label }) => label),
  );
  // A coin that is tossed in every state, or before the game, is handed to the states and shows nothing.
  return tossing.size === 1
    ? seen.some(({ one }) => drawsIn([one]))
    : seen.some(({ one }) => typeof one.result === "object");
}

/** Its own methods, or functions that are written out in the very one that calls them. */
function isOracleItself(site: Node, questions: readonly Asked[], { morph: { Node } }: Source): boolean {
  const caller = site.getFirstAncestor((outer) => Node.isFunctionLikeDeclaration(outer));
  return questions.every(({ invocations }) =>
    madeAt(site, invocations).every(
      ({ function: code, receiver }) =>
        (Node.isMethodDeclaration(code) &&
          Node.isClassDeclaration(code.getParent()) &&
          receiver !== undefined &&
          receiver === invocations[0]?.receiver) ||
        (caller !== undefined &&
          code.getAncestors().includes(caller) &&
          !code.getFirstAncestor(Node.isClassLikeDeclarationBase)?.getAncestors().includes(caller) &&
          Node.isArrowFunction(code)),
    ),
  );
}

/** No state test was seen either, so whatever tells the states apart is data. */
function withoutHandover(source: Source, questions: readonly Asked[]): Finding {
  const isAnswer = (site: Node): boolean => settlesAnswer(questions, (one) => one.site === site);
  const partial = [...targetsOf(questions)].find(
    ([site, byLabel]) =>
      new Set([...byLabel.values()].flatMap((set) => [...set])).size > 1 &&
      differsByLabel(byLabel) &&
      isAnswer(site),
  );
  const node = partial?.[0] ?? changingReceiver(source, isAnswer);
  if (node)
    return {
      node,
      unsure: true,
      message:
        "This hands a question to an object that changes with the state, but the same code answers for more than one state.",
    };
  const tosser = questions
    .flatMap(({ invocations }) => everyInvocation(invocations))
    .find(({ draws }) => draws > 0);
  return {
    node: tosser?.function ?? questions[0]?.invocations[0]?.function,
    message:
      "We asked the Oracle questions in each of its states. The answer never came from a call that went to another object in each.",
  };
}

function differsByLabel(byLabel: ReadonlyMap<string, ReadonlySet<Node>>): boolean {
  const sets = [...byLabel.values()];
  return sets.some((set) => sets.some((other) => ![...set].some((code) => other.has(code))));
}

/** A call that gives the answer, and goes to another object once the stay is over. */
function changingReceiver(source: Source, isAnswer: (site: Node) => boolean): Node | undefined {
  const [lasts, afters] = [askedAt(source, "last"), askedAt(source, "after")];
  const changes = (site: Node): boolean =>
    lasts.every((last, game) => {
      const [before, after] = [last, afters[game]].map(
        (question) => madeAt(site, question?.invocations ?? [])[0],
      );
      return before && after && before.receiver !== after.receiver;
    });
  return [...targetsOf(lasts).keys()].find((site) => changes(site) && isAnswer(site));
}
