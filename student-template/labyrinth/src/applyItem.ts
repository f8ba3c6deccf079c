import type { Hero, Item } from "./types.ts";

/** Task 8: what the hero is like after using `item`. The brief lists what each kind does. */
export function applyItem(hero: Hero, item: Item): Hero {
  throw new Error("TODO: write applyItem");
}
