import { shuffled } from "./chance.ts";
import { Distances } from "./distances.ts";
import type { Board, Population } from "./types.ts";

const BREATHING_SPACE = 6;

/**
 * Task 3: places the start, the finish, and the given numbers of creatures and objects, each on a floor
 * cell of its own that can be reached from the start. The finish is far from the start.
 * Use `random`, not `Math.random`, for your choices.
 */
export function populate(board: Board, creatures: number, objects: number, random: () => number): Population {
  const floor = board.flatMap((line, row) =>
    [...line].flatMap((cell, column) => (cell === "." ? [{ row, column }] : [])),
  );
  for (const start of shuffled(floor, random)) {
    const distances = new Distances(board, start);
    const others = distances.reachable().slice(1);
    const finish = others.pop();
    if (!finish || others.length < creatures + objects) continue;
    const nearby = others.filter((cell) => distances.to(cell) < BREATHING_SPACE);
    const spots = [...shuffled(others.slice(nearby.length), random), ...nearby];
    return { start, finish, creatures: spots.splice(0, creatures), objects: spots.splice(0, objects) };
  }
  throw new RangeError("The board has no room for so much.");
}
