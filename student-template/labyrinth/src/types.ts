// The types that your code and the game share. Read them, but leave them as they are.

/** Rows of "#" (wall) and "." (floor), all of one length. `board[row][column]` is one cell. */
export type Board = string[];

/** A cell. Row 0 is at the top, and column 0 is on the left. */
export interface Position {
  row: number;
  column: number;
}

/** North is up, towards row 0. */
export type Direction = "north" | "east" | "south" | "west";

export type Mode = "maze" | "crawler";

/** Where everything stands when a level begins. */
export interface Population {
  start: Position;
  finish: Position;
  creatures: Position[];
  objects: Position[];
}

export interface Stairs {
  up: Position | null;
  down: Position | null;
}

export type Habit = "hunter" | "guard" | "coward" | "thief" | "wanderer";

export interface Creature {
  name: string;
  health: number;
  attack: number;
  speed: "slow" | "normal" | "fast";
  habit: Habit;
}

export type ItemKind = "potion" | "weapon" | "armour" | "key" | "gold" | "chest";

export interface Item {
  kind: ItemKind;
  power: number;
}

export interface Hero {
  health: number;
  maxHealth: number;
  weapon: number;
  armour: number;
  keys: number;
  gold: number;
}

export type Skill = "might" | "toughness" | "regeneration" | "keen eyes" | "stealth" | "whirlwind";

export interface Progress {
  level: number;
  experience: number;
  skills: Skill[];
}

/** Something to be drawn. A wall's `isFront` is true if there is floor just south of it. */
export type Subject =
  | { type: "wall"; isFront: boolean; depth: number }
  | { type: "floor"; depth: number }
  | { type: "creature"; name: string; habit: Habit }
  | { type: "object"; kind: ItemKind };

/** One of the game's sprites, and the colour to paint it in, written like "#ff8800". */
export interface Image {
  sprite: string;
  colour: string;
}

export type Action = Direction | "attack" | "take" | "drink" | "search" | "stairs" | "wait" | "new game";
