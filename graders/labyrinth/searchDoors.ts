import { defineTask, type Objection, type Random } from "mazegrade";
import type * as Solution from "../../solutions/labyrinth/src/searchDoors.ts";
import type { Position } from "../../solutions/labyrinth/src/types.ts";
import { cellsOf, drawn, gap, has, isCellList, mark, named } from "./judging/cells.ts";
import { type Dice, dice, fixtures, ignoresRandom, withSeeds } from "./judging/chance.ts";

type Code = typeof Solution & Dice;

type Search = [doors: Position[], hero: Position, reach: number, chance: number];

const FIELD = new Array<string>(9).fill(".".repeat(9));
const MIDDLE = { row: 4, column: 4 };
const EVERYWHERE = cellsOf(FIELD).filter((cell) => gap(cell, MIDDLE) > 0);

/** Over six searches of 80 doors, a fair share strays this far less than once in a billion times. */
const SLACK = 0.17;

/** The one number that could pass for luck where there is no chance at all. A failure shows it by its name. */
const ZERO = Object.defineProperty(() => 0, "name", { value: "() => 0" });

function generate(random: Random, size: number): Search {
  const [hero, ...cells] = random.shuffle(cellsOf(FIELD)) as [Position, ...Position[]];
  return [cells.slice(0, 3 + (size >> 1)), hero, random.int(1, 3), size % 5 === 0 ? 0 : 1];
}

function wrongDoors(
  found: Position[],
  [doors, hero, , chance]: Search,
  due: Position[],
): Objection | string | undefined {
  if (!isCellList(found)) return "The answer must be an array of positions. It is empty if nothing is found.";
  const missed = due.find((door) => !has(found, door));
  const door = missed ?? found.find((cell) => !has(due, cell));
  if (!door) return found.length > due.length ? "One door is in your answer twice." : undefined;
  const objection = drawn(
    `This search ${missed ? "must" : "cannot"} find a door at ${named(door)}.`,
    FIELD,
    mark("+", "a secret door", ...doors),
    mark("@", "the hero", hero),
    mark("X", missed ? "missed" : "found wrongly", door),
  );
  const hint = "A chance of 0 finds nothing, even when random() gives exactly 0.";
  return chance === 0 ? { ...objection, hint } : objection;
}

export default defineTask<Code>({
  file: "searchDoors.ts",
  title: "Find secret doors",
  points: 3,
  extra: true,
  row: "extra",
  fixtures,
  device: {
    kind: "form",
    example: "searchDoors([{ row: 1, column: 1 }], { row: 0, column: 0 }, 1, 1, graderRandom(1))",
  },
})
  .check("finds the doors within reach", {
    points: 2,
    examples: [[[[{ row: 5, column: 5 }], MIDDLE, 1, 1], [{ row: 5, column: 5 }]]],
    generate,
    count: 30,
    run: (code, search, { random }) =>
      code.searchDoors(...search, search[3] === 0 ? ZERO : dice(code, random)),
    record: (found) => found,
    judge: wrongDoors,
  })
  .check("finds each door with the given chance", {
    inputs: [0.25, 0.7],
    generate: (random) => random.int(20, 80) / 100,
    count: 2,
    run: (code, chance, { random }) =>
      withSeeds(code, random, (roll) => code.searchDoors(EVERYWHERE, MIDDLE, 4, chance, roll)),
    judge(searches, chance) {
      if (!searches.every(isCellList)) return "The answer must be an array of positions.";
      const share = searches.flat().length / (searches.length * EVERYWHERE.length);
      if (Math.abs(share - chance) <= SLACK)
        return ignoresRandom(
          searches.map((doors) => doors.map(named).join()),
          "doors",
        );
      const message = `Each door has a chance of ${Math.round(chance * 100)}%, but your searches found ${Math.round(share * 100)}% of them.`;
      return { message, hint: "Call random() once for each door within reach.", at: 0 };
    },
  });
