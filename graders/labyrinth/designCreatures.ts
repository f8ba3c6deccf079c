import { defineTask, type Objection } from "mazegrade";
import type * as Code from "../../solutions/labyrinth/src/designCreatures.ts";
import type { Creature } from "../../solutions/labyrinth/src/types.ts";
import { choices, DEPTHS, HABITS } from "./judging/lists.ts";

const SPEEDS = ["slow", "normal", "fast"];
const LEAST_HABITS = 4;

function unfair(kind: Creature, depth: number): string | undefined {
  const { name, speed, habit } = kind ?? {};
  if (typeof name !== "string" || name.trim() === "" || name.length > 24)
    return "Each kind needs a name of 1 to 24 characters.";
  for (const [field, most] of [
    ["health", 6 + 6 * depth],
    ["attack", 2 + 2 * depth],
  ] as const) {
    if (!Number.isInteger(kind[field]) || kind[field] < 1 || kind[field] > most)
      return `At depth ${depth}, the ${field} of "${name}" must be a whole number from 1 to ${most}.`;
  }
  if (!SPEEDS.includes(speed)) return `The speed of "${name}" must be ${choices(SPEEDS)}.`;
  return HABITS.includes(habit) ? undefined : `The habit of "${name}" must be ${choices(HABITS)}.`;
}

function unfit(levels: Creature[][]): Objection | undefined {
  for (const [at, kinds] of levels.entries()) {
    if (!Array.isArray(kinds) || kinds.length < 2 || kinds.length > 50)
      return { message: "Each depth needs an array of 2 to 50 kinds.", at };
    const message = Array.from(kinds, (kind) => unfair(kind, at + 1)).find(Boolean);
    if (message) return { message, at };
    if (new Set(kinds.map(({ name }) => name)).size < kinds.length)
      return { message: "Two kinds at this depth have the same name.", at };
  }
  return undefined;
}

function tooAlike(levels: Creature[][]): string | undefined {
  const habits = new Set(levels.flat().map(({ habit }) => habit));
  if (habits.size >= LEAST_HABITS) return undefined;
  return `Over the five depths, your creatures need ${LEAST_HABITS} different habits. Each of yours is ${choices([...habits])}.`;
}

function noHarder(levels: Creature[][]): Objection | undefined {
  const strengths = levels.map(
    (kinds) => kinds.reduce((sum, kind) => sum + kind.health * kind.attack, 0) / kinds.length,
  );
  const at = strengths.findIndex((strength, index) => strength <= (strengths[index - 1] ?? 0));
  if (at < 0) return undefined;
  const [above, here] = strengths.slice(at - 1).map((strength) => Number(strength.toFixed(1)));
  return {
    message: `The average of health times attack is ${above} at depth ${at}, and ${here} at depth ${at + 1}. It must grow.`,
    at,
  };
}

const survey = {
  inputs: [DEPTHS],
  exhaustive: true,
  *run({ designCreatures }: typeof Code, depths: number[]): Generator<Creature[]> {
    for (const depth of depths) yield designCreatures(depth);
  },
};

export default defineTask<typeof Code>({
  file: "designCreatures.ts",
  title: "Invent creatures",
  points: 5,
  extra: true,
  row: "extra",
  device: { kind: "form", example: "designCreatures(1)" },
})
  .check("has fair kinds at every depth", { ...survey, points: 1, judge: unfit })
  .check("uses four habits or more", { ...survey, judge: (levels) => unfit(levels) ?? tooAlike(levels) })
  .check("grows stronger with depth", { ...survey, judge: (levels) => unfit(levels) ?? noHarder(levels) });
