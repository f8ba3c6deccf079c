// Hint: The floor, the top of a wall and the front of a wall each need a look of their own.
import type { Habit, Image, ItemKind, Subject } from "../../src/types.ts";

const STONE = ["#8d93a6", "#7f9c7a", "#a38d6d", "#8878ad", "#ad6a5e"];
const GROUND = ["#4a4f60", "#3f5040", "#574a38", "#443c5c", "#553432"];

const BY_HABIT: Record<Habit, Image> = {
  hunter: { sprite: "skeleton", colour: "#ece6d2" },
  guard: { sprite: "golem", colour: "#8fb6d9" },
  coward: { sprite: "rat", colour: "#c9a27e" },
  thief: { sprite: "goblin", colour: "#7fd66b" },
  wanderer: { sprite: "bat", colour: "#b992f0" },
};

const BY_NAME: Record<string, Image> = {
  slime: { sprite: "slime", colour: "#5fe0b7" },
  spider: { sprite: "spider", colour: "#f08a5d" },
  wraith: { sprite: "ghost", colour: "#b8e6ff" },
};

const BY_KIND: Record<ItemKind, Image> = {
  potion: { sprite: "flask", colour: "#ff6b81" },
  weapon: { sprite: "sword", colour: "#d5e2f2" },
  armour: { sprite: "shield", colour: "#6fa8ff" },
  key: { sprite: "key", colour: "#ffe08a" },
  gold: { sprite: "coins", colour: "#ffc933" },
  chest: { sprite: "chest", colour: "#c98a4b" },
};

export function chooseImage(subject: Subject): Image {
  switch (subject.type) {
    case "wall":
      return { sprite: "bricks", colour: STONE[(subject.depth - 1) % STONE.length] };
    case "floor":
      return {
        sprite: subject.depth % 2 === 1 ? "flagstones" : "dirt",
        colour: GROUND[(subject.depth - 1) % GROUND.length],
      };
    case "creature":
      return BY_NAME[subject.name] ?? BY_HABIT[subject.habit];
    case "object":
      return BY_KIND[subject.kind];
  }
}
