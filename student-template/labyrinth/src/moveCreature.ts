import type { Board, Direction, Position } from "./types.ts";

/** Task 6: the next step of a creature that hunts the player, or flees from them. */
export function moveCreature(
  board: Board,
  creature: Position,
  player: Position,
  goal: "hunt" | "flee",
): Direction | "stay" {
  throw new Error("TODO: write moveCreature");
}
