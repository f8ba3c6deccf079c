import { defineTask, type Random } from "mazegrade";
import type * as Code from "../../solutions/labyrinth/src/applyItem.ts";
import type { Hero, Item, ItemKind } from "../../solutions/labyrinth/src/types.ts";

type Use = [hero: Hero, item: Item];

const uses =
  (...kinds: ItemKind[]) =>
  (random: Random, size: number): Use => {
    const upTo = (most: number): number => random.int(0, most);
    const gear = { weapon: upTo(8), armour: upTo(8), keys: upTo(2), gold: upTo(90) };
    const maxHealth = random.int(10, 12 + size);
    const hero = { health: random.int(1, maxHealth), maxHealth, ...gear };
    return [hero, { kind: random.pick(kinds), power: random.int(1, 9) }];
  };

const run = ({ applyItem }: typeof Code, use: Use): Hero => applyItem(...use);
const novice: Hero = { health: 6, maxHealth: 10, weapon: 2, armour: 0, keys: 0, gold: 0 };

export default defineTask<typeof Code>({
  file: "applyItem.ts",
  title: "Make objects work",
  points: 5,
  extra: true,
  row: "extra",
  device: {
    kind: "form",
    example:
      'const hero = { health: 6, maxHealth: 10, weapon: 2, armour: 0, keys: 0, gold: 0 };\napplyItem(hero, { kind: "potion", power: 3 })',
  },
})
  .check("heals with a potion, up to full health", {
    examples: [
      [[novice, { kind: "potion", power: 3 }], { ...novice, health: 9 }],
      [[novice, { kind: "potion", power: 8 }], { ...novice, health: 10 }],
    ],
    generate: uses("potion"),
    count: 10,
    run,
  })
  .check("keeps the better weapon and armour", {
    examples: [[[novice, { kind: "weapon", power: 1 }], novice]],
    generate: uses("weapon", "armour"),
    run,
  })
  .check("adds up gold", { generate: uses("gold"), count: 6, run })
  .check("counts keys", { generate: uses("key"), count: 6, run })
  .check("opens a chest only with a key", {
    examples: [
      [[novice, { kind: "chest", power: 50 }], novice],
      [
        [
          { ...novice, keys: 1 },
          { kind: "chest", power: 50 },
        ],
        { ...novice, gold: 50 },
      ],
    ],
    generate: uses("chest"),
    count: 10,
    run,
  });
