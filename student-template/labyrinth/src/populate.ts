import type { Board, Population } from "./types.ts";

/**
 * Task 3: places the start, the finish, and the given numbers of creatures and objects, each on a floor
 * cell of its own that can be reached from the start. The finish is far from the start.
 * Use `random`, not `Math.random`, for your choices.
 */
export function populate(board: Board, creatures: number, objects: number, random: () => number): Population {
  throw new Error("TODO: write populate");
}
