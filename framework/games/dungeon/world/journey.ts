// How a game begins, and how it goes from level to level.
import { isSame } from "./board.ts";
import { buildLevel } from "./build-level.ts";
import { Dice } from "./dice.ts";
import type { Rulebook } from "./rulebook.ts";
import type { Dungeon } from "./scene.ts";
import { lookAround } from "./sight.ts";
import { end, type GameState, type Mode, say } from "./state.ts";

const FULL_HEALTH = 20;
const LEVELS = { maze: 3, crawler: 5 };

export async function newGame(scene: Dungeon, rules: Rulebook, mode: Mode, seed: number): Promise<GameState> {
  const plan = { scene, rules, mode, seed, deepest: deepestFor(rules, mode) };
  const level = await buildLevel(plan, 1);
  const game: GameState = {
    ...plan,
    dice: new Dice(seed * 16),
    levels: [level],
    level,
    hero: {
      at: level.start,
      stats: { health: FULL_HEALTH, maxHealth: FULL_HEALTH, weapon: 0, armour: 0, keys: 0, gold: 0 },
      progress: { level: 1, experience: 0, skills: [] },
      potions: [],
      kills: 0,
    },
    visible: new Set(),
    turn: 0,
    log: [],
    flashes: [],
  };
  say(game, scene.story.welcome);
  lookAround(game);
  return game;
}

function deepestFor(rules: Rulebook, mode: Mode): number {
  return rules.isOn(mode === "maze" ? "generator" : "stairs") ? LEVELS[mode] : 1;
}

/** Whether the game's rules, as they now are, give more levels, or change one that has been visited. */
export async function buildsOtherLevels(game: GameState): Promise<boolean> {
  if (deepestFor(game.rules, game.mode) > game.deepest) return true;
  for (const { depth, asBuilt } of game.levels)
    if ((await buildLevel(game, depth)).asBuilt !== asBuilt) return true;
  return false;
}

export async function climb(game: GameState): Promise<boolean> {
  const { goal, up, depth } = game.level;
  if (goal.is === "stairs" && isSame(goal.at, game.hero.at)) await enter(game, depth + 1);
  else if (isSame(up, game.hero.at)) await enter(game, depth - 1);
  else say(game, "There are no stairs here.");
  // Arriving takes no turn, so nothing strikes before the player has seen it.
  return false;
}

/** A maze is done at its finish, or when the last object is taken. */
export async function leaveMaze(game: GameState, how: string): Promise<void> {
  if (game.level.depth === game.deepest) return end(game, true, `${how} ${game.scene.story.ending}`);
  say(game, how, "good");
  await enter(game, game.level.depth + 1);
}

async function enter(game: GameState, depth: number): Promise<void> {
  const { hero, level: from } = game;
  const level = game.levels[depth - 1] ?? (await buildLevel(game, depth));
  game.levels[depth - 1] = game.level = level;
  hero.at = depth > from.depth ? level.start : level.goal.at;
  game.flashes = [];
  say(game, `You ${depth > from.depth ? "go down" : "climb"} to level ${depth}.`);
  if (level.creatures.some(({ isFoe }) => isFoe))
    say(game, `Somewhere near, the ${game.scene.story.foe} stirs.`, "bad");
  lookAround(game);
}
