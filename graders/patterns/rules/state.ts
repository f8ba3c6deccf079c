// State is there when one call, on the way from a question to its answer, can lead to any of three functions
// that really differ. That holds for classes, plain objects and closures alike, whatever they are named.
import type { Finding, Source } from "mazegrade";
import type { CallExpression, Node } from "ts-morph";
import { ITEMS } from "../oracle-referee.ts";
import { declarationOf, isChance, valueTypeOf } from "./lookup.ts";
import { branchesIn, homeOf, isBranch, modeTests } from "./mode-tests.ts";

const STATES = 3;
const PURPOSE =
  "State keeps all that one state does in one object, so that a new state needs no change to the others.";

interface Design {
  oracle: Node | undefined;
  /** The code behind the questions: all of it, and what runs whichever state the Oracle is in. */
  all: Node[];
  common: Node[];
  /** The calls that go to whichever state is the current one. */
  handovers: CallExpression[];
}

function designOf(source: Source): Design {
  const { calls, morph } = source;
  const oracle = declarationOf(source, "Oracle");
  const getter = oracle && valueTypeOf(oracle).getProperty("getInstance")?.getTypeAtLocation(oracle);
  const type = getter?.getCallSignatures()[0]?.getReturnType();
  const questions = type ? ITEMS.flatMap((item) => calls.methods(type, item)) : [];
  const all = calls.reach(questions);
  return {
    oracle,
    all,
    common: calls.reach(questions, (call) => calls.targets(call).length < 2),
    handovers: all
      .filter(morph.Node.isCallExpression)
      .filter((call) => reallyDiffer(calls.targets(call), source)),
  };
}

/** Functions that only give a label, such as a name or a flag, leave the work to someone else. */
function reallyDiffer(functions: readonly Node[], { morph: { Node } }: Source): boolean {
  const bodies = functions.map(
    (each) => (Node.isBodied(each) || Node.isBodyable(each) ? each.getBody() : undefined) ?? each,
  );
  const isLabel = (body: Node): boolean => {
    const statements = Node.isBlock(body) ? body.getStatements() : [body];
    const [only] = statements;
    const value = Node.isReturnStatement(only) ? only.getExpression() : only;
    if (statements.length > 1) return false;
    const isConstant =
      Node.isLiteralExpression(value) || Node.isTrueLiteral(value) || Node.isFalseLiteral(value);
    return !value || isConstant || Node.isNewExpression(value) || value.getType().isEnumLiteral();
  };
  return (
    new Set(bodies.map((body) => body.getText())).size >= STATES &&
    bodies.filter((body) => !isLabel(body)).length >= 2
  );
}

export function statesAnswer(source: Source): Finding[] {
  return answerFlaws(designOf(source), source);
}

/** A coin that the Oracle tosses for itself. One that it tosses to hand to any state decides nothing. */
function ownToss({ common, handovers }: Design, source: Source): Node | undefined {
  const { calls } = source;
  const inStates = new Set(calls.reach(handovers.flatMap(calls.targets)));
  const isHandedOver = (toss: Node): boolean =>
    toss.getAncestors().some((outer) => handovers.some((call) => call === outer)) ||
    (!toss.getAncestors().some((outer) => isBranch(outer, source)) &&
      handovers.some((call) => homeOf(call, source) === homeOf(toss, source)));
  return common.find((node) => isToss(node, source) && !inStates.has(node) && !isHandedOver(node));
}

function isToss(node: Node, source: Source): boolean {
  return source.morph.Node.isCallExpression(node) && isChance(node.getExpression(), source);
}

function answerFlaws(design: Design, source: Source): Finding[] {
  const { oracle, all, handovers } = design;
  const tests = modeTests(all, source);
  const toss = ownToss(design, source);
  const picksAnswer = tests.find((test) => branchesIn(test, source).some((node) => isToss(node, source)));
  if (handovers.length > 0 && !toss && !picksAnswer) return [];
  const test = picksAnswer ?? tests[0];
  const message = test
    ? "This asks which state the Oracle is in, and decides for it. The states do not give the answers themselves."
    : "The Oracle works out its answers itself. No call hands a question to whichever of three states is the current one.";
  return [
    {
      node: test ?? toss ?? oracle,
      message,
      hint: `${PURPOSE} Give the three states a method in common, and let the Oracle call it on its current one.`,
    },
  ];
}

export function statesPickTheNext(source: Source): Finding[] {
  const { calls } = source;
  const design = designOf(source);
  const { oracle, all, handovers } = design;
  const hint = `${PURPOSE} Let the current state say which one follows it.`;
  const [flaw] = answerFlaws(design, source);
  if (flaw)
    return [
      {
        node: flaw.node,
        message: "The states cannot pick the next one until they are objects that do their own work.",
        hint,
      },
    ];
  const test = modeTests(all, source).find((each) =>
    branchesIn(each, source).some((node) => isBranch(node, source)),
  );
  if (test)
    return [
      {
        node: test,
        message: "This asks which state the Oracle is in, and then picks the next one for it.",
        hint,
      },
    ];
  const methods = new Set(handovers.map((call) => calls.targets(call)[0]));
  const decides = (method: Node): boolean =>
    calls
      .reach([method])
      .some((node) => isBranch(node, source) || source.morph.Node.isElementAccessExpression(node));
  if (methods.size > 1 || handovers.some((call) => calls.targets(call).filter(decides).length >= STATES))
    return [];
  return [
    {
      node: handovers[0] ?? oracle,
      message: "The states give the answers, but something else picks the state that follows.",
      hint,
    },
  ];
}
