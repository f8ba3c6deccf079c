import { callSequence, defineTask, type Random } from "mazegrade";
import type * as Solution from "../../solutions/patterns/src/decorators.ts";
import type { List } from "../../solutions/patterns/src/types.ts";
import { EvensFirst, oneByOne, PlainList } from "./fixtures.ts";
import {
  type Addition,
  addedBy,
  answerTo,
  anyAddition,
  anyNumber,
  anyReading,
  fitsSize,
  objectUnless,
  perform,
  type Reading,
  simpler,
} from "./list-calls.ts";
import { DECORATORS, wrapsAnyList } from "./rules/decorator.ts";

const fixtures = { PlainList, EvensFirst, oneByOne };

type Code = typeof Solution & typeof fixtures;
type Name = (typeof DECORATORS)[number];
type Call = Addition | Reading | ["order"] | ["subList", from: number, to: number];

/** A call goes to the outermost list, unless it is made beneath all the decorators. */
type Step = Call | ["wrap", Name] | ["beneath", Call];

const callOf = (step: Step): Exclude<Step, ["beneath", Call]> => (step[0] === "beneath" ? step[1] : step);
const numbersIn = (steps: readonly Step[]): number[] => steps.map(callOf).flatMap(addedBy);
const layersOf = (steps: readonly Step[]): Name[] =>
  steps.flatMap((step) => (step[0] === "wrap" ? [step[1]] : []));

const sequence = callSequence<Code, Step>({
  start(code, tools) {
    const plain = new code.PlainList();
    let outermost: List = plain;
    return (step) => {
      const [list, call] = [step[0] === "beneath" ? plain : outermost, callOf(step)];
      if (call[0] === "order") return void list.order(new code.EvensFirst());
      if (call[0] === "subList") return (list as Solution.SubList).subList(call[1], call[2]);
      if (call[0] !== "wrap") return perform(list, call, code, tools);
      outermost = new code[call[1]](list);
      return undefined;
    };
  },
  referee() {
    const wrapped: Name[] = [];
    let held: number[] = [];
    return (step, result) => {
      const call = callOf(step);
      if (call[0] === "wrap") wrapped.push(call[1]);
      held = call[0] === "order" ? new EvensFirst().arrange(held) : [...held, ...addedBy(call)];
      const layers = step[0] === "beneath" ? [] : wrapped.filter((name) => name !== "SubList");
      const shown = layers.filter((name) => name === "Reverse").length % 2 ? held.toReversed() : held;
      if (call[0] === "subList")
        return objectUnless(
          shown.filter((_, at) => at >= call[1] && at < call[2]),
          result,
          shown,
        );
      if (call[0] !== "toString" || !layers.includes("FancyString"))
        return objectUnless(answerTo(call, shown), result, shown);
      // The text of a Reverse over a FancyString has two fair readings.
      return layers.at(-1) === "Reverse" ? undefined : objectUnless(`(${shown.join(", ")})`, result, shown);
    };
  },
  simplify: (step) =>
    step[0] === "beneath" ? [...simpler(step[1])].map((call): Step => ["beneath", call]) : simpler(step),
  allows: (steps) =>
    steps.every((step, at) => {
      const [call, before] = [callOf(step), steps.slice(0, at)];
      const { length } = numbersIn(before);
      return call[0] === "subList"
        ? layersOf(before).at(-1) === "SubList" && call[2] <= length
        : fitsSize(call, length);
    }),
});

function readings(random: Random, steps: readonly Step[]): Step[] {
  const numbers = numbersIn(steps);
  const from = random.int(0, numbers.length);
  const part: Step[] =
    layersOf(steps).at(-1) === "SubList" ? [["subList", from, random.int(from, numbers.length)]] : [];
  return [["toString"], ...part, ...random.array(2, () => anyReading(random, numbers))];
}

/** A list with numbers in it, wrapped, and then read. */
function viewThrough(random: Random, size: number, layers: readonly Name[]): Step[] {
  const steps: Step[] = [
    ["addAll", random.array(1 + Math.ceil(size / 4), () => anyNumber(random))],
    ...layers.map((name): Step => ["wrap", name]),
  ];
  return [...steps, ...readings(random, steps)];
}

/** The same, and then changed from either side. */
function changesThrough(random: Random, size: number, layers: readonly Name[]): Step[] {
  const steps = viewThrough(random, size, layers);
  for (let round = 0; round < 2; round++) {
    const change: Call = random.chance(0.25) ? ["order"] : anyAddition(random);
    steps.push(random.chance(0.5) ? change : ["beneath", change], ["beneath", ["toString"]]);
    steps.push(...readings(random, steps));
  }
  return steps;
}

const LIVE = "are live views of any list";

export default defineTask<Code>({
  file: "decorators.ts",
  title: "Views of a list",
  points: 19,
  row: "working",
  fixtures,
  device: {
    kind: "control-panel",
    name: "Mirror cabinet",
    setup: [
      "const list = new PlainList();",
      "list.addAll([1, 2, 3]);",
      "const reverse = new Reverse(list);",
      "const fancy = new FancyString(reverse);",
      "const part = new SubList(fancy);",
    ].join("\n"),
    example: 4,
    buttons: {
      Add: "list.add({number})",
      "Add at the top": "part.add({number})",
      "Evens first": "part.order(new EvensFirst())",
    },
    displays: {
      "The list": "list.toString()",
      "Reverse over it": "reverse.toString()",
      "FancyString over that": "fancy.toString()",
      "SubList on top: subList(0, 2)": "part.subList(0, 2)",
    },
  },
})
  .check("FancyString writes (1, 2, 3)", {
    ...sequence,
    points: 1.5,
    inputs: [
      [["wrap", "FancyString"], ["toString"]],
      [["add", 7], ["wrap", "FancyString"], ["toString"], ["getOutside", 1]],
      [["addAll", [1, -2, 30]], ["wrap", "FancyString"], ["toString"], ["get", 1], ["indexOf", 30], ["size"]],
    ],
    generate: (random, size) => viewThrough(random, size, ["FancyString"]),
    count: 4,
  })
  .check("Reverse sees the list backwards", {
    ...sequence,
    points: 2,
    inputs: [
      [["wrap", "Reverse"], ["toString"], ["indexOf", 1], ["getOutside", 0]],
      [
        ["addAll", [1, 2]],
        ["wrap", "Reverse"],
        ["get", 0],
        ["get", 1],
        ["getOutside", 2],
        ["getOutside", -1],
      ],
      [
        ["addAll", [1, 2, 1, 3]],
        ["wrap", "Reverse"],
        ["indexOf", 3],
        ["indexOf", 1],
        ["indexOf", 9],
        ["size"],
      ],
      [
        ["addAll", [5, 6]],
        ["wrap", "Reverse"],
        ["indexOf", 5],
      ],
      [["addAll", [12, -3, 4]], ["wrap", "Reverse"], ["toString"]],
    ],
    generate: (random, size) => viewThrough(random, size, ["Reverse"]),
    count: 6,
  })
  .check("SubList gives a part of the list", {
    ...sequence,
    points: 1.5,
    inputs: [
      [
        ["wrap", "SubList"],
        ["subList", 0, 0],
      ],
      [
        ["addAll", [5, 6, 7]],
        ["wrap", "SubList"],
        ["subList", 1, 2],
        ["subList", 0, 3],
        ["subList", 3, 3],
        ["toString"],
      ],
      [["addAll", [5, 6]], ["wrap", "SubList"], ["get", 0], ["indexOf", 6], ["size"], ["getOutside", 2]],
    ],
    generate: (random, size) => viewThrough(random, size, ["SubList"]),
    count: 4,
  })
  .check(LIVE, {
    ...sequence,
    row: "patterns",
    points: 5,
    inputs: DECORATORS.flatMap((name): Step[][] => [
      [["wrap", name], ["beneath", ["addAll", [1, 2]]], ["size"], ["get", 0], ["indexOf", 2], ["toString"]],
      [
        ["wrap", name],
        ["add", 1],
        ["addOneByOne", [3, 2]],
        ["beneath", ["toString"]],
        ["order"],
        ["beneath", ["toString"]],
      ],
    ]),
    generate: (random, size) => changesThrough(random, size, [random.pick(DECORATORS)]),
    count: 6,
  })
  .check("stack in any order", {
    ...sequence,
    row: "patterns",
    points: 5,
    inputs: DECORATORS.flatMap((inner) =>
      DECORATORS.map((outer): Step[] => [
        ["addAll", [1, 2, 1, 3]],
        ["wrap", inner],
        ["wrap", outer],
        ["toString"],
        ["indexOf", 1],
        outer === "SubList" ? ["subList", 0, 2] : ["get", 0],
      ]),
    ),
    generate: (random, size) =>
      changesThrough(
        random,
        size,
        random.array(random.int(2, 4), () => random.pick(DECORATORS)),
      ),
    count: 6,
  })
  .rule("know the list only by its interface", {
    row: "patterns",
    points: 4,
    needs: LIVE,
    ...wrapsAnyList,
  });
