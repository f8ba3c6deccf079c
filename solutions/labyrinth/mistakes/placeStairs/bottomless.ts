// Hint: The first level has no way up, and the deepest has no way down. One level can be both.
import * as Right from "../../src/placeStairs.ts";

export const placeStairs: typeof Right.placeStairs = (board, start, taken, depth, deepest) =>
  Right.placeStairs(board, start, taken, depth, deepest + 1);
