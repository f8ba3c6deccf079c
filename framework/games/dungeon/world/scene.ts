import type { Story } from "../../shared/sections.ts";
import type { Board, Cell } from "./board.ts";

/** The parts of the game that a course can leave to its students, and what each one adds. */
export const RULES = {
  design: "The first level is a board of your own.",
  step: "Your code takes each step, and Shift runs.",
  layout: "Levels fill with creatures and objects.",
  path: "A compass, and a click walks you there.",
  generator: "A new board for each level.",
  mind: "Creatures hunt you, and flee.",
  images: "Pictures in place of letters.",
  effects: "Potions, weapons, keys and gold work.",
  kinds: "Creatures with strengths and habits.",
  stairs: "Five levels, up and down.",
  growth: "Experience, levels and skills.",
  keys: "Shortcuts beyond the arrow keys.",
  search: "Secret doors, with treasure behind them.",
} as const;

export type RuleName = keyof typeof RULES;

export const RULE_NAMES = Object.keys(RULES) as RuleName[];

/** The rules that a level is built by, so that a change to one shows only on levels that are built after it. */
export const BUILDING_RULES: readonly RuleName[] = [
  "design",
  "layout",
  "generator",
  "kinds",
  "stairs",
  "search",
];

export interface Layout {
  start: Cell;
  finish: Cell;
  creatures: Cell[];
  objects: Cell[];
}

/** A scene whose rules are the student's functions. */
export interface Dungeon {
  /** The id of the task that supplies each rule. */
  rules: Partial<Record<RuleName, string>>;
  /** What is played until the student's code gives something else. */
  board: Board;
  layout: Layout;
  story: Story & { foe: string; artifact: string };
}
