// The games that the rules on State watch. Each is one stay and the question after it, so the state is known
// from the first question alone, and a bug in the order of the states misleads no rule.
import type { Source, Tools } from "mazegrade";
import type * as Code from "../../../solutions/patterns/src/oracle.ts";
import { AT_THE_START, afterStay, FIRST_MOOD, ITEMS, type Mood, type Said } from "../oracle-referee.ts";
import type { Sample } from "./evidence.ts";

/** For each state. A branch that has nothing to do with the state then looks as if it had once in 2^15 times. */
const GAMES = 16;

interface Question {
  label: Mood;
  /** The game's first question picks the first state, and may well ask which that is. */
  moment: "first" | "middle" | "last" | "after";
  fact: boolean;
  answer: boolean;
  /** The state that follows the stay. */
  next?: Mood;
}

export type Asked = Question & Sample;

export function* playGames(code: typeof Code, { random, restart }: Tools): Generator<Question | undefined> {
  for (const opening of ITEMS) {
    for (let game = 0; game < GAMES; game++) {
      const [label, length] = [FIRST_MOOD[opening], 2 + (game % 4)];
      restart();
      const oracle = code.Oracle.getInstance();
      yield undefined;
      const stay: Said[] = [];
      for (let at = 0; at <= length; at++) {
        const [item, room] = at === 0 ? [opening, length] : [random.pick(ITEMS), random.int(1, 5)];
        const answer = oracle[item](room) === true;
        if (at < length) stay.push({ item, room, said: answer });
        const moment = at === 0 ? "first" : at < length - 1 ? "middle" : at < length ? "last" : "after";
        const next = stay.length === length ? afterStay(label, stay)[0] : undefined;
        yield { label, moment, fact: AT_THE_START[item][room - 1] === "1", answer, next };
      }
    }
  }
}

export function askedAt({ observations }: Source, ...moments: Question["moment"][]): Asked[] {
  return observations
    .map(({ value, invocations }): Asked => ({ ...(value as Question), invocations }))
    .filter(({ moment }) => moments.includes(moment));
}
