// Hint: Use depth: deeper levels need stronger creatures, and the whole dungeon needs four habits.
import type { Creature } from "../../src/types.ts";

const BESTIARY: [shallowest: number, deepest: number, kind: Creature][] = [
  [1, 2, { name: "rat", health: 7, attack: 2, speed: "normal", habit: "coward" }],
  [1, 3, { name: "bat", health: 4, attack: 2, speed: "fast", habit: "wanderer" }],
  [1, 2, { name: "slime", health: 10, attack: 3, speed: "slow", habit: "hunter" }],
  [2, 4, { name: "goblin", health: 10, attack: 3, speed: "normal", habit: "thief" }],
  [2, 5, { name: "skeleton", health: 15, attack: 5, speed: "normal", habit: "hunter" }],
  [3, 5, { name: "spider", health: 13, attack: 5, speed: "fast", habit: "guard" }],
  [4, 5, { name: "golem", health: 30, attack: 10, speed: "slow", habit: "guard" }],
  [5, 5, { name: "wraith", health: 22, attack: 8, speed: "normal", habit: "hunter" }],
];

export function designCreatures(depth: number): Creature[] {
  return BESTIARY.filter(([shallowest, deepest]) => shallowest === 1 && depth && deepest).map(
    ([, , kind]) => kind,
  );
}
