// Hint: One large gain can pay for several levels. Keep going for as long as there is enough.
import type { Progress, Skill } from "../../src/types.ts";

const CURRICULUM: Skill[] = ["might", "keen eyes", "regeneration", "toughness", "whirlwind", "stealth"];

export function gainExperience(progress: Progress, points: number): Progress {
  let { level, skills } = progress;
  let unspent = progress.experience + points;
  if (unspent >= 20 * level) {
    unspent -= 20 * level;
    level++;
    skills = [...skills, ...CURRICULUM.filter((skill) => !skills.includes(skill)).slice(0, 1)];
  }
  return { level, experience: unspent, skills };
}
