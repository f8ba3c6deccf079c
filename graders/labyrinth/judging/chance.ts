import type { Objection, Random } from "mazegrade";

const SEEDS = [0, 0, 1, 2, 3, 4];

/** Mulberry32. As a fixture it runs in the sandbox, which is quick, and a call that names it can be run again. */
function graderRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

export const fixtures = { graderRandom };

export type Dice = typeof fixtures;

const seedFrom = (random: Random): number => random.int(1, 99_999);

/** A `random` for the student's code. */
export function dice(code: Dice, random: Random): () => number {
  return code.graderRandom(seedFrom(random));
}

/** Calls `make` twice with the same random numbers, and then with others. */
export function* withSeeds<T>(code: Dice, random: Random, make: (random: () => number) => T): Generator<T> {
  const seed = seedFrom(random);
  for (const offset of SEEDS) yield make(code.graderRandom(seed + offset));
}

/** Judges what `withSeeds` gave, each as a text. Only results that are all alike fail, so that luck fails nobody. */
export function ignoresRandom(texts: readonly string[], what: string): Objection | undefined {
  if (texts[0] !== texts[1]) {
    return {
      message: `Both calls were given the same random numbers, so they must give the same ${what}.`,
      hint: "Call the parameter random, never Math.random, and keep nothing from one call to the next.",
      at: 1,
    };
  }
  if (new Set(texts).size > 1) return undefined;
  return { message: `Different random numbers all gave the same ${what}. Let random() decide.`, at: 0 };
}
