// Hint: The step that leads farthest from the player may lead into a dead end. Look a few steps ahead.
import { beside, DIRECTIONS, Distances, isOpen } from "../../src/distances.ts";
import type { Board, Direction, Position } from "../../src/types.ts";

export function moveCreature(
  board: Board,
  creature: Position,
  player: Position,
  goal: string,
): Direction | "stay" {
  const danger = new Distances(board, player);
  if (goal === "hunt") return danger.homeward(creature) ?? "stay";
  const safety = (direction: Direction): number => danger.to(beside(creature, direction));
  const exits = DIRECTIONS.filter((direction) => isOpen(board, beside(creature, direction)));
  const [best] = exits.sort((a, b) => safety(b) - safety(a));
  return !best || (danger.to(creature) <= 2 && safety(best) < danger.to(creature)) ? "stay" : best;
}
