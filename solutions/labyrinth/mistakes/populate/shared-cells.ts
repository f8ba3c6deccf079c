// Hint: It goes wrong once there are objects too. Take each cell that you use out of those that you
// pick from.
import { shuffled } from "../../src/chance.ts";
import { Distances } from "../../src/distances.ts";
import type { Board, Population } from "../../src/types.ts";

const BREATHING_SPACE = 6;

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
    return { start, finish, creatures: spots.slice(0, creatures), objects: spots.splice(0, objects) };
  }
  throw new RangeError("The board has no room for so much.");
}
