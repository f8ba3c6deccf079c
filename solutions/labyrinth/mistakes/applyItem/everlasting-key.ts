// Hint: Opening a chest uses up a key.
import * as Right from "../../src/applyItem.ts";

export const applyItem: typeof Right.applyItem = (hero, item) => ({
  ...Right.applyItem(hero, item),
  ...(item.kind === "chest" && { keys: hero.keys }),
});
