import { readProgress } from "./answers.ts";
import { apart } from "./board.ts";
import { type Creature, end, type GameState, hasSkill, say } from "./state.ts";

const HEALTH_PER_LEVEL = 4;
const THIEFS_PURSE = 15;
const MISS_CHANCE = 0.15;

/** In a maze, a creature that has struck rests for this long, so that the hero can get away. */
const MAZE_RESPITE = 5;
const HARDEST_MAZE_BLOW = 3;

export function neighboursOf({ level, hero }: GameState): Creature[] {
  return level.creatures.filter(({ at }) => apart(at, hero.at) === 1);
}

export async function strike(game: GameState, target: Creature): Promise<void> {
  for (const creature of hasSkill(game, "whirlwind") ? neighboursOf(game) : [target]) {
    const damage = game.dice.roll(2, 4) + game.hero.stats.weapon + (hasSkill(game, "might") ? 2 : 0);
    creature.health -= damage;
    creature.alert = Math.max(creature.alert, 2);
    game.flashes.push({ at: creature.at, text: `${damage}`, tone: "plain" });
    if (creature.health > 0) say(game, `You hit the ${creature.kind.name} for ${damage}.`);
    else await defeat(game, creature);
  }
}

export function strikeHero(game: GameState, creature: Creature): void {
  const { name, attack } = creature.kind;
  const { stats, at } = game.hero;
  if (game.mode === "maze") creature.dazed = MAZE_RESPITE;
  else if (game.dice.chance(MISS_CHANCE)) {
    say(game, `The ${name} misses you.`);
    return;
  }
  const blow = Math.min(
    game.dice.roll(Math.ceil(attack * 0.6), attack),
    game.mode === "maze" ? HARDEST_MAZE_BLOW : attack,
  );
  const damage = Math.max(1, blow - stats.armour - (hasSkill(game, "toughness") ? 1 : 0));
  stats.health = Math.max(0, stats.health - damage);
  game.flashes.push({ at, text: `-${damage}`, tone: "bad" });
  say(game, `The ${name} hits you for ${damage}.`, "bad");
  if (stats.health === 0) end(game, false, `The ${name} has defeated you, on level ${game.level.depth}.`);
}

async function defeat(game: GameState, creature: Creature): Promise<void> {
  const { level, hero } = game;
  const { name, health, attack } = creature.kind;
  level.creatures = level.creatures.filter((other) => other !== creature);
  hero.kills++;
  if (creature.loot > 0)
    level.items.push({ kind: "gold", power: creature.loot + THIEFS_PURSE, at: creature.at });
  say(
    game,
    `You defeat the ${name}.${creature.isFoe ? ` Now take the ${game.scene.story.artifact}!` : ""}`,
    "good",
  );

  const before = hero.progress;
  hero.progress =
    (await game.rules.ask("growth", [before, Math.ceil(health / 2) + attack], readProgress)) ?? before;
  const gain = (hero.progress.level - before.level) * HEALTH_PER_LEVEL;
  if (gain <= 0) return;
  hero.stats.maxHealth += gain;
  hero.stats.health = Math.min(hero.stats.maxHealth, hero.stats.health + 2 * gain);
  const learnt = hero.progress.skills.filter((skill) => !before.skills.includes(skill)).join(" and ");
  game.flashes.push({ at: hero.at, text: "Level up!", tone: "good" });
  say(game, `You reach level ${hero.progress.level}${learnt && `, and learn ${learnt}`}!`, "good");
}
