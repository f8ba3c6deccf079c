// The brief's rules for the Oracle, as a judge of a finished conversation. Any answer is right in the
// random state, and what follows has to agree with the answers that were given.
import type { Objection } from "mazegrade";

export const ITEMS = ["gold", "orc", "weapon"] as const;
export const AT_THE_START = { gold: "10110", orc: "11010", weapon: "01001" };

export type Item = (typeof ITEMS)[number];
export type Question = [item: Item, room: number];
export type Step = Question | ["place", item: Item, room: number, present: boolean];

export type Mood = "truthful" | "lying" | "random";
export type Said = { item: Item; room: number; said: boolean };

export const FIRST_MOOD: Record<Item, Mood> = { weapon: "truthful", gold: "lying", orc: "random" };

const NAMES = { gold: "gold", orc: "an orc", weapon: "a weapon" };

export function referee(): (step: Step, result: unknown) => Objection | undefined {
  const moved = new Map<string, boolean>();
  const log: Said[] = [];
  return (step, result) => {
    if (step[0] === "place") return void moved.set(step[1] + step[2], step[3]);
    const [item, room] = step;
    if (typeof result !== "boolean")
      return { message: "The Oracle answers true or false.", expected: "true or false" };
    log.push({ item, room, said: result });
    const [mood, why] = moodAt(log, log.length - 1);
    const fact = moved.get(item + room) ?? AT_THE_START[item][room - 1] === "1";
    if (mood === "random" || result === (mood === "truthful" ? fact : !fact)) return undefined;
    const holds = `Room ${room} ${fact ? `has ${NAMES[item]}` : `has no ${item}`}${moved.has(item + room) ? " now" : ""}`;
    return {
      expected: String(!result),
      message: `${holds}, and the Oracle should be ${mood} at question ${log.length}: ${why}`,
    };
  };
}

/** The state in which a question is answered, counted from 0, and the reason. */
function moodAt(log: readonly Said[], question: number): [Mood, string] {
  const { item, room: length } = log[0] as Said;
  const start = question - (question % length);
  const lasts = `Every stay lasts ${length === 1 ? "1 question" : `${length} questions`}, because the game's first was about room ${length}.`;
  if (start === 0) {
    return [
      FIRST_MOOD[item],
      `the game's first question was about ${NAMES[item]}.${question > 0 ? ` ${lasts}` : ""}`,
    ];
  }
  const [before] = moodAt(log, start - 1);
  const [mood, cause] = afterStay(before, log.slice(start - length, start));
  const questions = length === 1 ? `question ${start}` : `questions ${start - length + 1} to ${start}`;
  return [mood, `it was ${before} for ${questions}, and ${cause}. ${lasts}`];
}

export function afterStay(mood: Mood, stay: readonly Said[]): [Mood, string] {
  const parity = (number: number): string => (number & 1 ? "odd" : "even");
  if (mood === "truthful") {
    const { room } = stay[0] as Said;
    return [room & 1 ? "lying" : "random", `that stay began with room ${room}, which is ${parity(room)}`];
  }
  if (mood === "lying")
    return stay.at(-1)?.said ? ["random", "its last answer was yes"] : ["truthful", "its last answer was no"];
  const yeses = stay.reduce((sum, { said }) => sum + Number(said), 0);
  const answers = stay.map(({ said }) => (said ? "yes" : "no")).join(", ");
  return [
    yeses & 1 ? "truthful" : "lying",
    `it said ${answers}, which is an ${parity(yeses)} number of yeses`,
  ];
}
