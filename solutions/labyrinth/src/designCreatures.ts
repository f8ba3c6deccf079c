import type { Creature } from "./types.ts";

const BESTIARY: [shallowest: number, deepest: number, kind: Creature][] = [
  [1, 2, { name: "rat", health: 7, attack: 2, speed: "normal", habit: "coward" }],
  [1, 3, { name: "bat", health: 4, attack: 2, speed: "fast", habit: "wanderer" }],
  [1, 2, { name: "slime", health: 10, attack: 3, speed: "slow", habit: "hunter" }],
  [2, 4, { name: "goblin", health: 10, attack: 3, speed: "normal", habit: "thief" }],
  [2, 4, { name: "skeleton", health: 15, attack: 6, speed: "normal", habit: "hunter" }],
  [3, 5, { name: "spider", health: 16, attack: 8, speed: "fast", habit: "guard" }],
  [4, 5, { name: "golem", health: 30, attack: 10, speed: "slow", habit: "guard" }],
  [5, 5, { name: "wraith", health: 26, attack: 10, speed: "normal", habit: "hunter" }],
];

/** Task 9: the kinds of creature that live at `depth`, from 1 to 5. The game picks among them. */
export function designCreatures(depth: number): Creature[] {
  return BESTIARY.filter(([shallowest, deepest]) => shallowest <= depth && depth <= deepest).map(
    ([, , kind]) => kind,
  );
}
