import type { Progress, Skill } from "./types.ts";

const CURRICULUM: Skill[] = ["might", "keen eyes", "regeneration", "toughness", "whirlwind", "stealth"];

/**
 * Task 11: the hero's progress after earning `points` of experience. Leaving level n costs 20 × n points,
 * and each new level brings one new skill of your choice, for as long as there are any left.
 */
export function gainExperience(progress: Progress, points: number): Progress {
  let { level, skills } = progress;
  let unspent = progress.experience + points;
  while (unspent >= 20 * level) {
    unspent -= 20 * level;
    level++;
    skills = [...skills, ...CURRICULUM.filter((skill) => !skills.includes(skill)).slice(0, 1)];
  }
  return { level, experience: unspent, skills };
}
