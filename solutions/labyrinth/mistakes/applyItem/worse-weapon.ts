// Hint: The hero keeps the better weapon, which may be the old one.
import * as Right from "../../src/applyItem.ts";

export const applyItem: typeof Right.applyItem = (hero, item) => ({
  ...Right.applyItem(hero, item),
  ...(item.kind === "weapon" && { weapon: item.power }),
});
