import { callSequence, defineTask, type Objection, type Random, type Tools, varies } from "mazegrade";
import type * as Solution from "../../solutions/patterns/src/oracle.ts";
import { AT_THE_START, ITEMS, type Item, type Question, referee, type Step } from "./oracle-referee.ts";
import { playGames } from "./rules/games.ts";
import { fixtures, hasNoOtherWayIn } from "./rules/singleton.ts";
import { statesAnswer } from "./rules/state-answers.ts";
import { statesPickTheNext } from "./rules/state-next.ts";

type Code = typeof Solution & typeof fixtures;

const ROOMS = [1, 2, 3, 4, 5];
const TRUTHFUL = "tells the truth after a first question about a weapon";
const SAME = "is the same Oracle for everyone";

/** A coin may favour one side this much, and still count as fair. */
const MOST_BIAS = 0.75;

function perform(oracle: Solution.Oracle, step: Step): boolean | undefined {
  return step[0] === "place" ? void oracle.place(step[1], step[2], step[3]) : oracle[step[0]](step[1]);
}

const sequence = callSequence<Code, Step>({
  start({ Oracle }) {
    const oracle = Oracle.getInstance();
    return (step) => perform(oracle, step);
  },
  referee,
  simplify: (step) =>
    step[0] === "place" ? [] : ROOMS.slice(0, step[1] - 1).map((room): Step => [step[0], room]),
});

const anyQuestion = (random: Random): Question => [random.pick(ITEMS), random.pick(ROOMS)];

/** First stays that ask for every fact between them. */
function firstStays(opening: Item): Step[][] {
  const all = ITEMS.flatMap((item) => ROOMS.map((room): Step => [item, room]));
  const alone = ROOMS.map((room): Step[] => [[opening, room]]);
  return [...alone, ...[0, 4, 8, 12].map((start): Step[] => [[opening, 5], ...all.slice(start, start + 4)])];
}

function firstStay(opening: Item): (random: Random) => Step[] {
  return (random) => [[opening, 5], ...random.array(4, () => anyQuestion(random))];
}

function withMoves(random: Random, size: number): Step[] {
  return random
    .array(4 + Math.floor(size / 2), () => anyQuestion(random))
    .flatMap((question): Step[] =>
      random.chance(0.5) ? [["place", ...question, random.chance(0.5)], question] : [question],
    );
}

/** Questions that lead into the random state, and then those of a whole stay in it. */
type Visit = [way: Question[], stay: Question[]];

/** One game's answers, and then for each question of the stay whether its answer differs from game to game. */
function* visit(code: Code, [way, stay]: Visit, { restart }: Tools): Generator<boolean> {
  function* play(): Generator<boolean> {
    const oracle = code.Oracle.getInstance();
    for (const [item, room] of [...way, ...stay]) yield oracle[item](room);
    restart();
  }
  yield* play();
  for (const at of stay.keys()) yield varies(() => [...play()][way.length + at], MOST_BIAS);
}

function judgeVisit(results: boolean[], [way, stay]: Visit): Objection | undefined {
  const questions = [...way, ...stay];
  const objection = sequence.judge?.(results, questions, undefined) as Objection | undefined;
  const fixed = results.slice(questions.length).indexOf(false);
  if (objection || fixed < 0) return objection;
  return {
    at: way.length + fixed,
    expected: "sometimes true, sometimes false",
    message: `The Oracle should be random at question ${way.length + fixed + 1}. We played this game dozens of times, and it always gave this answer.`,
  };
}

export default defineTask<Code>({
  file: "oracle.ts",
  title: "The Oracle",
  points: 27,
  row: "working",
  fixtures,
  device: {
    kind: "raid",
    name: "The Oracle",
    things: { prize: "gold", danger: "orc", defence: "weapon" },
    rooms: ROOMS.map((room) => ITEMS.filter((item) => AT_THE_START[item][room - 1] === "1")),
    setup: "const oracle = Oracle.getInstance();",
    ask: "oracle.{thing}({room})",
    place: 'oracle.place("{thing}", {room}, {present})',
  },
})
  .check(TRUTHFUL, {
    ...sequence,
    points: 1,
    inputs: firstStays("weapon"),
    generate: firstStay("weapon"),
    count: 3,
  })
  .check("lies after a first question about gold", {
    ...sequence,
    points: 1,
    inputs: firstStays("gold"),
    generate: firstStay("gold"),
    count: 3,
  })
  .check("moves on when a stay ends", {
    ...sequence,
    points: 1.5,
    inputs: [
      [
        ["weapon", 1],
        ["gold", 1],
        ["gold", 1],
        ["gold", 1],
      ],
      [
        ["gold", 2],
        ["gold", 1],
        ["orc", 1],
        ["orc", 3],
        ["orc", 1],
      ],
      [
        ["weapon", 3],
        ["gold", 1],
        ["orc", 5],
        ["gold", 2],
        ["orc", 1],
        ["weapon", 2],
        ["orc", 2],
        ["gold", 4],
        ["weapon", 5],
      ],
    ],
    generate: (random, size) => random.array(8 + size, () => anyQuestion(random)),
    count: 30,
  })
  .check("knows when things move", {
    ...sequence,
    points: 0.75,
    inputs: [
      [
        ["place", "weapon", 1, true],
        ["weapon", 1],
      ],
      [
        ["place", "gold", 1, false],
        ["weapon", 2],
        ["gold", 1],
      ],
      [
        ["gold", 2],
        ["place", "orc", 1, true],
        ["orc", 1],
        ["orc", 1],
      ],
      ...ITEMS.map((item): Step[] => [
        ["weapon", 5],
        ["place", item, 2, true],
        [item, 2],
        ["place", item, 2, false],
        [item, 2],
        [item, 1],
        [item, 3],
      ]),
    ],
    generate: withMoves,
    count: 8,
  })
  .check("tosses a coin in the random state", {
    points: 0.75,
    inputs: [
      [
        [],
        [
          ["orc", 3],
          ["gold", 1],
          ["weapon", 1],
        ],
      ],
      [
        [
          ["weapon", 2],
          ["gold", 1],
        ],
        [
          ["gold", 2],
          ["orc", 1],
        ],
      ],
      [
        [
          ["gold", 2],
          ["gold", 2],
        ],
        [
          ["weapon", 5],
          ["orc", 5],
        ],
      ],
    ],
    generate: (random): Visit => [[], [["orc", 3], anyQuestion(random), anyQuestion(random)]],
    count: 1,
    run: visit,
    judge: judgeVisit,
  })
  .check(SAME, {
    row: "patterns",
    points: 4,
    inputs: [
      [
        ["weapon", 5],
        ["place", "gold", 2, true],
        ["gold", 2],
        ["orc", 3],
      ],
    ],
    generate: firstStay("weapon"),
    count: 1,
    *run({ Oracle }, steps: Step[]) {
      const first = Oracle.getInstance();
      for (const step of steps) {
        const oracle = Oracle.getInstance();
        yield oracle === first ? perform(oracle, step) : "another";
      }
    },
    judge(results, steps, recorded) {
      const at = results.indexOf("another");
      if (at < 0) return sequence.judge?.(results, steps, recorded);
      return {
        at,
        expected: "the same Oracle as before",
        actual: "another one",
        message: "A Singleton is made once, so that everyone who asks for it shares one game.",
      };
    },
  })
  .rule("cannot be made in any other way", {
    row: "patterns",
    points: 4,
    needs: SAME,
    ...hasNoOtherWayIn,
  })
  .rule("lets each state give its own answers", {
    row: "patterns",
    points: 8,
    needs: TRUTHFUL,
    watch: playGames,
    inspect: statesAnswer,
  })
  .rule("lets each state pick the next", {
    row: "patterns",
    points: 6,
    needs: TRUTHFUL,
    watch: playGames,
    inspect: statesPickTheNext,
  });
