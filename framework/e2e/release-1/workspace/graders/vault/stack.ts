import {
  type CallSequence,
  type Calls,
  callSequence,
  defineTask,
  type Finding,
  type Rule,
  type Share,
  type Source,
} from "mazegrade";
import type { Node } from "ts-morph";
import type * as Solution from "../../solutions/vault/src/stack.ts";

function coin(value: number): number {
  return value * 10;
}

const fixtures = { coin };

type Code = typeof Solution & typeof fixtures;
type Step = ["push", number] | ["pop"];

const sequence: CallSequence<Code, Step> = {
  start(code) {
    const stack = new code.Stack();
    return (step) => (step[0] === "push" ? void stack.put(code.coin(step[1])) : stack.take());
  },
  referee() {
    const model: number[] = [];
    return (step, result) => {
      const expected = step[0] === "push" ? void model.push(step[1] * 10) : model.pop();
      return result === expected ? undefined : { message: "Last in, first out.", expected: String(expected) };
    };
  },
  simplify: (step) => (step[0] === "push" && step[1] > 2 ? [["push", 2]] : []),
  allows: (steps) => steps.length > 0,
};

function reachedFrom(calls: Calls, { file }: Source): Node[] {
  return calls.reach(
    calls.methods(file.getClassOrThrow("Stack").getType(), "take"),
    (call) => calls.targets(call).length > 0,
  );
}

const share: Share = { points: 10, row: "design" };
const noLoop: Rule = {
  ...share,
  needs: "pops in reverse",
  inspect: (source): Finding[] =>
    reachedFrom(source.calls, source)
      .filter(
        (node) => source.morph.Node.isIterationStatement(node) && source.files.includes(node.getSourceFile()),
      )
      .map((node) => ({ node, message: "This is a loop.", hint: "The top is at one end." })),
};

export default defineTask<Code>({
  file: "stack.ts",
  title: "Stack the coins",
  points: 30,
  row: "code",
  fixtures,
  device: {
    kind: "control-panel",
    setup: "const stack = new Stack();",
    buttons: { Push: "stack.put({number})" },
    displays: { Top: "stack.take()" },
    example: 1,
  },
})
  .check("pops in reverse", {
    ...callSequence(sequence),
    inputs: [[["push", 1], ["push", 2], ["pop"], ["pop"], ["pop"]]],
    generate: (random, size) =>
      random.array(size, (): Step => (random.chance(0.6) ? ["push", random.int(1, 9)] : ["pop"])),
    count: 6,
  })
  .rule("pops without a loop", noLoop);
