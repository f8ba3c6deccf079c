import type { Image } from "../world/answers.ts";
import type { Thing } from "../world/view.ts";

/** How each thing is written until the student's code chooses images, and what the help calls it. */
export const LETTERS: Record<Thing["is"], { letter: string; colour: string; meaning: string }> = {
  creature: { letter: "c", colour: "#ff9198", meaning: "a creature, by its initial" },
  potion: { letter: "!", colour: "#ff8fc7", meaning: "a potion" },
  weapon: { letter: "/", colour: "#d5e2f2", meaning: "a weapon" },
  armour: { letter: "[", colour: "#8fbcff", meaning: "armour" },
  key: { letter: "~", colour: "#ffe08a", meaning: "a key" },
  gold: { letter: "$", colour: "#ffc933", meaning: "gold" },
  chest: { letter: "=", colour: "#e0a368", meaning: "a locked chest" },
  door: { letter: "+", colour: "#e0a368", meaning: "a secret door" },
  up: { letter: "<", colour: "#aab6cc", meaning: "stairs up" },
  stairs: { letter: ">", colour: "#5cf2a5", meaning: "stairs down" },
  finish: { letter: "X", colour: "#5cf2a5", meaning: "the finish" },
  artifact: { letter: "*", colour: "#ffd24d", meaning: "the artifact" },
};

export const HERO: Image = { sprite: "hero", colour: "#4fa3f5" };
const FOE: Image = { sprite: "foe", colour: "#b5653c" };

export function letterOf(thing: Thing): string {
  return thing.is === "creature" ? ([...thing.name.trim()][0] ?? "c") : LETTERS[thing.is].letter;
}

/** What the student's code is not asked about has an image of the game's own. */
export function imageOf(thing: Thing): Image {
  return (
    thing.image ?? (thing.is === "creature" ? FOE : { sprite: thing.is, colour: LETTERS[thing.is].colour })
  );
}
