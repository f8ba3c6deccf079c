// Hint: Hunting works. When the goal is "flee", the creature has to get away from the player.
import { beside, DIRECTIONS, Distances, isOpen } from "../../src/distances.ts";
import type { Board, Direction, Position } from "../../src/types.ts";

const LOOK_AHEAD = 12;

export function moveCreature(
  board: Board,
  creature: Position,
  player: Position,
  goal: "hunt" | "flee",
): Direction | "stay" {
  const danger = new Distances(board, player);
  if (goal) return danger.homeward(creature) ?? "stay";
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

function goesOn(board: Board, previous: Position, cell: Position, steps: number): boolean {
  if (steps === 0) return true;
  return DIRECTIONS.map((direction) => beside(cell, direction))
    .filter((next) => isOpen(board, next) && (next.row !== previous.row || next.column !== previous.column))
    .some((next) => goesOn(board, cell, next, steps - 1));
}
