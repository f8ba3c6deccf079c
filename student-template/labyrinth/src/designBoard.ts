import type { Board, Mode } from "./types.ts";

/**
 * Task 1: a board of your own. It has at least 20 rows, and at least 20 columns for a maze or 30 for a
 * crawler. It is walled in, all its floor is connected, and it has at least three dead ends.
 */
export function designBoard(mode: Mode): Board {
  throw new Error("TODO: write designBoard");
}
