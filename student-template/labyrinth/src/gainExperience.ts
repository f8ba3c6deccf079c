import type { Progress } from "./types.ts";

/**
 * Task 11: the hero's progress after earning `points` of experience. Leaving level n costs 20 × n points,
 * and each new level brings one new skill of your choice, for as long as there are any left.
 */
export function gainExperience(progress: Progress, points: number): Progress {
  throw new Error("TODO: write gainExperience");
}
