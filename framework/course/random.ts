import { mix } from "../base/numbers.ts";

const LOWERCASE = "abcdefghijklmnopqrstuvwxyz";

/** A seeded source of random values: the same seed always gives the same ones. */
export interface Random {
  /** A number from 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** True with the given probability. */
  chance(probability: number): boolean;
  pick<T>(items: ArrayLike<T>): T;
  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[];
  /** `length` values, each made by `make`. */
  array<T>(length: number, make: (index: number) => T): T[];
  /** `length` characters from `letters`, which are a to z unless given. */
  word(length: number, letters?: string): string;
}

/** Makes a {@link Random} from any seed. */
export function seededRandom(seed: string | number): Random {
  let state = hashText(String(seed));
  const next = (): number => {
    state = (state + 0x9e3779b9) | 0;
    return mix(state) / 2 ** 32;
  };
  const int = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1));
  const array = <T>(length: number, make: (index: number) => T): T[] =>
    Array.from({ length }, (_, index) => make(index));
  const pick = <T>(items: ArrayLike<T>): T => {
    if (items.length === 0) throw new RangeError("random.pick needs at least one item to pick from.");
    return items[int(0, items.length - 1)] as T;
  };
  return {
    next,
    int,
    array,
    pick,
    chance: (probability) => next() < probability,
    word: (length, letters = LOWERCASE) => array(length, () => pick([...letters])).join(""),
    shuffle: (items) =>
      items
        .map((item) => ({ item, rank: next() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}

function hashText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = mix(hash + text.charCodeAt(index) + 0x9e3779b9);
  return hash;
}
