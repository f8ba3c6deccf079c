import { beside, DIRECTIONS, Distances, isOpen } from "./distances.ts";
import type { Board, Direction, Position } from "./types.ts";

const LOOK_AHEAD = 12;

/** Task 6: the next step of a creature that hunts the player, or flees from them. */
export function moveCreature(
  board: Board,
  creature: Position,
  player: Position,
  goal: "hunt" | "flee",
): Direction | "stay" {
  const danger = new Distances(board, player);
  if (goal === "hunt") return danger.homeward(creature) ?? "stay";
  const safety = (direction: Direction): number => {
    const next = beside(creature, direction);
    const isTrap = !goesOn(board, creature, next, LOOK_AHEAD);
    return danger.to(next) - (isTrap ? 1 : 0);
  };
  const exits = DIRECTIONS.filter((direction) => isOpen(board, beside(creature, direction)));
  const [best] = exits.sort((a, b) => safety(b) - safety(a));
  const isCornered = !best || (danger.to(creature) <= 2 && safety(best) < danger.to(creature));
  return isCornered ? "stay" : best;
}

/** Whether one can walk `steps` more from `cell` without turning back. */
function goesOn(board: Board, previous: Position, cell: Position, steps: number): boolean {
  if (steps === 0) return true;
  return DIRECTIONS.map((direction) => beside(cell, direction))
    .filter((next) => isOpen(board, next) && (next.row !== previous.row || next.column !== previous.column))
    .some((next) => goesOn(board, cell, next, steps - 1));
}
