import { readStats } from "./answers.ts";
import { isSame } from "./board.ts";
import { end, type GameState, type Item, type Level, say } from "./state.ts";

export function nameOf({ kind, power }: Item): string {
  return {
    potion: "a potion",
    weapon: `a weapon (+${power})`,
    armour: `armour (+${power})`,
    key: "a key",
    gold: `${power} gold`,
    chest: "a locked chest",
  }[kind];
}

export function itemsUnderfoot({ level, hero }: GameState): Level["items"] {
  return level.items.filter(({ at }) => isSame(at, hero.at));
}

/** Picks up all that lies here, and says whether that took a turn. */
export async function take(game: GameState): Promise<boolean> {
  const { level, hero, scene } = game;
  const items = itemsUnderfoot(game);
  for (const item of items) await pickUp(game, item);
  if (level.goal.is === "artifact" && isSame(level.goal.at, hero.at)) {
    if (level.creatures.some(({ isFoe }) => isFoe))
      say(game, `The ${scene.story.artifact} will not move until the ${scene.story.foe} is defeated.`);
    else end(game, true, `You take the ${scene.story.artifact}. ${scene.story.ending}`);
  } else if (items.length === 0) say(game, "There is nothing here to take.");
  return items.length > 0;
}

export async function pickUp(game: GameState, item: Level["items"][number]): Promise<void> {
  const { level, hero } = game;
  const isOn = game.rules.isOn("effects");
  if (isOn && item.kind === "chest" && hero.stats.keys === 0)
    return say(game, "The chest is locked. Find a key.");
  level.items = level.items.filter((other) => other !== item);
  if (item.kind === "potion") hero.potions.push(item.power);
  if (!isOn || (item.kind !== "potion" && !(await use(game, item))))
    return say(game, `You take ${nameOf(item)}, but objects are not switched on.`);
  if (item.kind === "gold") game.flashes.push({ at: hero.at, text: `+${item.power}`, tone: "good" });
  if (item.kind !== "chest") return say(game, `You take ${nameOf(item)}.`, "good");
  const { depth } = level;
  const prize: Item =
    depth % 2 ? { kind: "armour", power: (depth + 1) / 2 } : { kind: "weapon", power: depth };
  await use(game, prize);
  say(game, `You unlock the chest, and find ${item.power} gold and ${nameOf(prize)}!`, "good");
}

export async function drink(game: GameState): Promise<boolean> {
  const { potions, stats, at } = game.hero;
  const [power] = potions;
  if (power === undefined) say(game, "You have no potion.");
  else if (stats.health >= stats.maxHealth) say(game, "You are in full health, so you keep the potion.");
  else if (!(await use(game, { kind: "potion", power }))) say(game, "Potions are not switched on.");
  else {
    potions.shift();
    const healed = game.hero.stats.health - stats.health;
    game.flashes.push({ at, text: `+${healed}`, tone: "good" });
    say(game, `The potion heals you by ${healed}.`, "good");
    return true;
  }
  return false;
}

async function use({ rules, hero }: GameState, { kind, power }: Item): Promise<boolean> {
  const stats = await rules.ask("effects", [hero.stats, { kind, power }], readStats);
  if (stats) hero.stats = stats;
  return stats !== undefined;
}
