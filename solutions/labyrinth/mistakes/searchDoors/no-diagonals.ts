// Hint: The search covers a square: a door may be reach rows away and reach columns away at once.
import type { Position } from "../../src/types.ts";

export function searchDoors(
  doors: Position[],
  hero: Position,
  reach: number,
  chance: number,
  random: () => number,
): Position[] {
  return doors
    .filter((door) => Math.abs(door.row - hero.row) + Math.abs(door.column - hero.column) <= reach)
    .filter(() => random() < chance);
}
