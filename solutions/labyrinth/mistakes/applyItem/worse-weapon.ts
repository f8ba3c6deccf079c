// Hint: The hero keeps the better weapon, which may be the old one.
import type { Hero, Item } from "../../src/types.ts";

export function applyItem(hero: Hero, item: Item): Hero {
  switch (item.kind) {
    case "potion":
      return { ...hero, health: Math.min(hero.maxHealth, hero.health + item.power) };
    case "weapon":
      return { ...hero, weapon: item.power };
    case "armour":
      return { ...hero, armour: Math.max(hero.armour, item.power) };
    case "key":
      return { ...hero, keys: hero.keys + 1 };
    case "gold":
      return { ...hero, gold: hero.gold + item.power };
    case "chest":
      return hero.keys > 0 ? { ...hero, keys: hero.keys - 1, gold: hero.gold + item.power } : hero;
  }
}
