// Hint: A potion cannot take health above maxHealth.
import * as Right from "../../src/applyItem.ts";

export const applyItem: typeof Right.applyItem = (hero, item) => ({
  ...Right.applyItem(hero, item),
  ...(item.kind === "potion" && { health: hero.health + item.power }),
});
