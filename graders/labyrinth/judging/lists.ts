import type { Habit, ItemKind } from "../../../solutions/labyrinth/src/types.ts";

export const HABITS: Habit[] = ["hunter", "guard", "coward", "thief", "wanderer"];
export const ITEM_KINDS: ItemKind[] = ["potion", "weapon", "armour", "key", "gold", "chest"];
export const DEPTHS = [1, 2, 3, 4, 5];

/** `"a", "b" or "c"`. */
export function choices(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names.map((name) => `"${name}"`));
}
