import type { Position } from "./types.ts";

/**
 * Task 13: those of the secret `doors` that one search finds. Each door that is at most `reach` rows and
 * `reach` columns from the hero is found with the probability `chance`.
 */
export function searchDoors(
  doors: Position[],
  hero: Position,
  reach: number,
  chance: number,
  random: () => number,
): Position[] {
  return doors
    .filter((door) => Math.abs(door.row - hero.row) <= reach && Math.abs(door.column - hero.column) <= reach)
    .filter(() => random() < chance);
}
