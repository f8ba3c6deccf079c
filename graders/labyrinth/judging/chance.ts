import { type Objection, seededRandom } from "mazegrade";
import { dice } from "./samples.ts";

const SEEDS = [0, 0, 1, 2, 3, 4];

/** Calls `make` twice with the same random numbers, and then with others. */
export function* withSeeds<T>(seed: number, make: (random: () => number) => T): Generator<T> {
  for (const offset of SEEDS) yield make(dice(seededRandom(seed + offset), "random"));
}

/** Judges what `withSeeds` gave. Only results that are all alike fail, so that luck fails nobody. */
export function ignoresRandom(results: readonly unknown[], what: string): Objection | undefined {
  const texts = results.map((result) => JSON.stringify(result));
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
