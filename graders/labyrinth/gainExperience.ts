import { defineTask, type Random } from "mazegrade";
import type * as Code from "../../solutions/labyrinth/src/gainExperience.ts";
import type { Progress, Skill } from "../../solutions/labyrinth/src/types.ts";
import { choices } from "./judging/lists.ts";

type Gain = [progress: Progress, points: number];

const SKILLS: Skill[] = ["keen eyes", "might", "regeneration", "stealth", "toughness", "whirlwind"];

const gains =
  (least: number, most: number) =>
  (random: Random, size: number): Gain => {
    const level = Math.ceil(size / 2.5);
    const skills = random.shuffle(SKILLS).slice(0, level - 1);
    return [{ level, experience: random.int(0, 19), skills }, random.int(least * level, most * level)];
  };

function count({ gainExperience }: typeof Code, gain: Gain): Omit<Progress, "skills"> {
  const { level, experience } = gainExperience(...gain);
  return { level, experience };
}

function wrongSkills(after: Progress, [before]: Gain, level: number): string | undefined {
  const { skills } = after ?? {};
  if (!Array.isArray(skills) || !Array.from(skills).every((skill) => SKILLS.includes(skill)))
    return `skills must be an array, and each skill is ${choices(SKILLS)}.`;
  const lost = before.skills.find((skill) => !skills.includes(skill));
  if (lost) return `The hero had "${lost}", and must keep it.`;
  if (new Set(skills).size < skills.length) return "The hero has one skill twice.";
  const due = Math.min(level - 1, SKILLS.length);
  return skills.length === due
    ? undefined
    : `The hero reaches level ${level}, so the number of skills must be ${due}. It is ${skills.length}.`;
}

const novice: Progress = { level: 1, experience: 5, skills: [] };

export default defineTask<typeof Code>({
  file: "gainExperience.ts",
  title: "Level up",
  points: 5,
  extra: true,
  row: "extra",
  device: { kind: "form", example: "gainExperience({ level: 1, experience: 5, skills: [] }, 20)" },
})
  .check("spends experience on a level", {
    points: 2,
    examples: [
      [[novice, 14], { level: 1, experience: 19 }],
      [[novice, 15], { level: 2, experience: 0 }],
    ],
    generate: gains(0, 24),
    run: count,
  })
  .check("climbs several levels at once", {
    points: 1,
    examples: [[[novice, 60], { level: 3, experience: 5 }]],
    generate: gains(60, 120),
    count: 8,
    run: count,
  })
  .check("teaches one new skill for each level", {
    generate: gains(5, 70),
    run: ({ gainExperience }, gain) => gainExperience(...gain),
    record: ({ level }) => level,
    judge: wrongSkills,
  });
