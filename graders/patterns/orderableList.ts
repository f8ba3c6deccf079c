import { callSequence, defineTask, type Objection, type Random, varies } from "mazegrade";
import type * as Solution from "../../solutions/patterns/src/orderableList.ts";
import { argumentAfterArrange, EvensFirst, NearestToTen, oneByOne } from "./fixtures.ts";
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
import { leavesOrderToOrderings } from "./rules/strategy.ts";

const fixtures = { EvensFirst, NearestToTen, oneByOne, argumentAfterArrange };

type Code = typeof Solution & typeof fixtures;
type OrderName = keyof typeof IN_ORDER;
type Step = Addition | Reading | ["order", OrderName];

const ascending = (numbers: readonly number[]): number[] => [...Float64Array.from(numbers).sort()];

const IN_ORDER = {
  SortedOrder: ascending,
  ReverseSortedOrder: (numbers: readonly number[]) => ascending(numbers).reverse(),
  EvensFirst: new EvensFirst().arrange,
  NearestToTen: new NearestToTen().arrange,
};

const sequence = callSequence<Code, Step>({
  start(code, tools) {
    const list = new code.OrderableList();
    return (step) =>
      step[0] === "order" ? void list.order(new code[step[1]]()) : perform(list, step, code, tools);
  },
  referee() {
    const added: number[] = [];
    let name: OrderName = "SortedOrder";
    return (step, result) => {
      if (step[0] === "order") name = step[1];
      added.push(...addedBy(step));
      const numbers = IN_ORDER[name](added);
      return objectUnless(answerTo(step, numbers), result, numbers);
    };
  },
  simplify: simpler,
  allows: (steps) => steps.every((step, at) => fitsSize(step, steps.slice(0, at).flatMap(addedBy).length)),
});

/** Rounds of a change and two readings. Some of the changes are to one of `orders`. */
function stepsWith(...orders: OrderName[]): (random: Random, size: number) => Step[] {
  return (random, size) => {
    const steps: Step[] = [];
    for (let round = 0; round < 2 + size / 4; round++) {
      steps.push(orders.length > 0 && round % 3 === 1 ? ["order", random.pick(orders)] : anyAddition(random));
      steps.push(["toString"], anyReading(random, steps.flatMap(addedBy)));
    }
    return steps;
  };
}

interface Look {
  numbers: number[];
  again: number[];
  text: string;
  positions: number[];
}

function judgeShuffled({ numbers, again, text, positions }: Look, added: number[]): Objection | undefined {
  if (
    ![...numbers, ...again, ...positions].every((item) => typeof item === "number") ||
    typeof text !== "string"
  )
    return { message: "get and indexOf have to give numbers, and toString a string." };
  const actual = `[${numbers.join(", ")}] from get`;
  if (String(numbers) !== String(again)) {
    return {
      message: "The list moved although nothing changed it.",
      actual: `${actual}, and then [${again.join(", ")}]`,
      hint: "Shuffle when the list changes, and keep the result. Reading it must not shuffle again.",
    };
  }
  if (String(ascending(numbers)) !== String(ascending(added))) {
    return {
      message: "A shuffle has to keep every number, as many times as it was added.",
      expected: `${added.join(", ")} in any order`,
      actual,
    };
  }
  if (
    text === numbers.join("-") &&
    positions.every((at, index) => at === numbers.indexOf(numbers[index] as number))
  )
    return undefined;
  return {
    message: "get, indexOf and toString have to agree on the order.",
    actual: `${actual}, [${positions.join(", ")}] from indexOf and ${JSON.stringify(text)}`,
  };
}

type Arranging = [name: "SortedOrder" | "ReverseSortedOrder" | "RandomOrder", numbers: number[]];

export default defineTask<Code>({
  file: "orderableList.ts",
  title: "A list in any order",
  points: 19,
  row: "working",
  fixtures,
  device: {
    kind: "control-panel",
    name: "Sorting machine",
    setup: "const list = new OrderableList();\nlist.addAll([8, 3, 12, 5]);",
    example: 7,
    buttons: {
      Add: "list.add({number})",
      Sorted: "list.order(new SortedOrder())",
      Reversed: "list.order(new ReverseSortedOrder())",
      Random: "list.order(new RandomOrder())",
      "Evens first": "list.order(new EvensFirst())",
      "Near ten": "list.order(new NearestToTen())",
    },
    displays: {
      "get, position by position": "Array.from({ length: list.size() }, (_, at) => list.get(at))",
      "toString()": "list.toString()",
    },
  },
})
  .check("keeps a new list sorted", {
    ...sequence,
    points: 1.5,
    inputs: [
      [["toString"], ["size"], ["indexOf", 0]],
      [["add", 2], ["add", 1], ["toString"], ["get", 0]],
      [["addAll", [10, 9, 100]], ["toString"]],
      [["addAll", [1, 0, 1]], ["size"], ["indexOf", 1], ["get", 0], ["indexOf", 0]],
      [["addSet", [2, 1]], ["addOneByOne", [-1, 0.5]], ["toString"]],
    ],
    generate: stepsWith(),
    count: 10,
  })
  .check("throws a RangeError outside the list", {
    ...sequence,
    points: 0.5,
    inputs: [
      [
        ["getOutside", 0],
        ["add", 0],
        ["get", 0],
      ],
      [
        ["add", 5],
        ["getOutside", -1],
        ["get", 0],
      ],
      [
        ["addAll", [5, 6]],
        ["getOutside", 2],
        ["getOutside", 7],
        ["getOutside", -2],
        ["get", 1],
      ],
    ],
    generate(random, size): Step[] {
      const numbers = random.array(size, () => anyNumber(random));
      return [
        ["addAll", numbers],
        ["getOutside", size + random.int(0, 3)],
        ["get", size - 1],
      ];
    },
    count: 2,
  })
  .check("changes its order, and keeps to the new one", {
    ...sequence,
    points: 1,
    inputs: [
      [["addAll", [1, 2]], ["order", "ReverseSortedOrder"], ["toString"]],
      [
        ["order", "ReverseSortedOrder"],
        ["add", 9],
        ["add", 10],
        ["toString"],
        ["order", "SortedOrder"],
        ["toString"],
      ],
    ],
    generate: stepsWith("ReverseSortedOrder", "ReverseSortedOrder", "SortedOrder"),
    count: 8,
  })
  .check("keeps each list apart from the others", {
    points: 0.5,
    examples: [
      [
        [1, 2],
        ["", "1-2", "2-1"],
      ],
    ],
    generate: (random) => random.array(4, () => anyNumber(random)),
    count: 1,
    *run({ OrderableList, ReverseSortedOrder }, numbers: number[]) {
      const [first, second] = [new OrderableList(), new OrderableList()];
      first.order(new ReverseSortedOrder());
      first.addAll(numbers);
      yield second.toString();
      second.addAll(numbers);
      yield second.toString();
      yield first.toString();
    },
  })
  .check("keeps every number, and holds still, in a random order", {
    points: 1,
    inputs: [[7], [1, 2], [1, 2, 3], [4, 4, 0, 4]],
    generate: (random, size) => random.array(3 + Math.floor(size / 4), () => anyNumber(random)),
    count: 4,
    *run({ OrderableList, RandomOrder }, added: number[]): Generator<Look> {
      const list = new OrderableList();
      const look = (): Look => {
        const read = (): number[] => added.slice(0, list.size()).map((_, index) => list.get(index));
        const [numbers, again] = [read(), read()];
        return {
          numbers,
          again,
          positions: numbers.map((number) => list.indexOf(number)),
          text: list.toString(),
        };
      };
      list.addAll(added.slice(1));
      list.order(new RandomOrder());
      yield look();
      list.add(added[0] as number);
      yield look();
    },
    judge(looks, added) {
      const objections = looks.map((look, at) => judgeShuffled(look, added.slice(1 - at)));
      const at = objections.findIndex(Boolean);
      return objections[at] && { ...objections[at], at };
    },
  })
  .check("does not always shuffle alike", {
    points: 0.5,
    generate: (random) => random.array(8, (at) => at * 10 + random.int(0, 9)),
    count: 1,
    *run(code, numbers: number[], { restart }) {
      const shuffle = (): string => {
        const list = new code.OrderableList();
        list.addAll(numbers);
        list.order(new code.RandomOrder());
        return list.toString();
      };
      yield shuffle();
      yield varies(() => {
        restart();
        return shuffle();
      }, 0.5);
    },
    judge: ([, differs]) =>
      differs
        ? undefined
        : {
            at: 0,
            message: "We ran this dozens of times, and the order was the same each time.",
            hint: "Let Math.random() decide where each number goes.",
          },
  })
  .check("gives each ordering an arrange of its own", {
    row: "patterns",
    points: 4,
    examples: [
      [
        ["SortedOrder", [10, 9, 11]],
        [
          [9, 10, 11],
          [10, 9, 11],
        ],
      ],
      [
        ["ReverseSortedOrder", [10, 9, 11]],
        [
          [11, 10, 9],
          [10, 9, 11],
        ],
      ],
    ],
    inputs: [
      ["SortedOrder", []],
      ["RandomOrder", [1, 2, 3, 4, 5, 6]],
    ],
    generate: (random, size): Arranging => [
      random.pick(["SortedOrder", "ReverseSortedOrder"] as const),
      random.array(size, () => anyNumber(random)),
    ],
    count: 4,
    *run(code, [name, numbers]: Arranging) {
      const ordering = new code[name]();
      if (name !== "RandomOrder") yield ordering.arrange(numbers);
      yield code.argumentAfterArrange(ordering, numbers);
    },
  })
  .check("works with an ordering that it has never seen", {
    ...sequence,
    row: "patterns",
    points: 6,
    inputs: [
      [["addAll", [1, 2, 3]], ["order", "EvensFirst"], ["toString"]],
      [["order", "EvensFirst"], ["add", 1], ["add", 2], ["add", 3], ["toString"]],
    ],
    generate: stepsWith("EvensFirst", "NearestToTen"),
    count: 8,
  })
  .rule("leaves the ordering to the orderings", {
    row: "patterns",
    points: 4,
    needs: "keeps a new list sorted",
    ...leavesOrderToOrderings,
  });
