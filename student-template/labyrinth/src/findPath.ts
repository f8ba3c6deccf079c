import type { Board, Position } from "./types.ts";

/**
 * Task 4: a shortest walk between two floor cells, as the list of its cells, with `from` first and `to`
 * last. It is `null` if there is no way.
 */
export function findPath(board: Board, from: Position, to: Position): Position[] | null {
  throw new Error("TODO: write findPath");
}
