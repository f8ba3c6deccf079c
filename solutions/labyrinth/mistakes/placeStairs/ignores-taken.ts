// Hint: The farthest cell may be taken already. Positions are objects, so compare their rows and columns:
// includes does not.
import * as Right from "../../src/placeStairs.ts";

export const placeStairs: typeof Right.placeStairs = (board, start, _, ...depths) =>
  Right.placeStairs(board, start, [], ...depths);
