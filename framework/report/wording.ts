import { count } from "../base/words.ts";
import type { Report } from "./report.ts";

/** How a kind of scene speaks of its tasks, in the terminal and on the page. */
export interface Wording {
  /** Goes before a task's number. */
  name: string;
  /** The state of a task that passes, and of one that does not. */
  on: string;
  off: string;
  /** Each of these three follows a task's name and number. */
  opens: string;
  shuts: string;
  staysShut: string;
  tally(passed: number, all: number): string;
  allPassed: string;
  /** Said of warnings. */
  harmless: string;
}

/** For a maze, where a task is a door. */
export const DOORS: Wording = {
  name: "Door",
  on: "Open",
  off: "Locked",
  opens: "opens",
  shuts: "is locked again",
  staysShut: "stays locked",
  tally: (passed, all) => `${passed} of ${count(all, "door")} open`,
  allPassed: "Every door is open.",
  harmless: "they lock no door",
};

/** For a dungeon, where a task switches a part of the game on. */
export const SWITCHES: Wording = {
  name: "Task",
  on: "On",
  off: "Off",
  opens: "is switched on",
  shuts: "is switched off",
  staysShut: "does not pass yet",
  tally: (passed, all) => `${passed} of ${count(all, "task")} on`,
  allPassed: "Every task is switched on.",
  harmless: "they switch no task off",
};

export function countPassed({ tasks }: Report): number {
  return tasks.filter(({ status }) => status === "passed").length;
}

export function tallyOf(report: Report, wording: Wording): string {
  return wording.tally(countPassed(report), report.tasks.length);
}

/** A sentence for each task that has begun or ceased to pass. */
export function changesOf(
  before: Report | undefined,
  after: Report,
  wording: Wording,
): { passes: boolean; text: string }[] {
  return after.tasks.flatMap(({ status, title }, index) => {
    const passes = status === "passed";
    if (!before || passes === (before.tasks[index]?.status === "passed")) return [];
    return {
      passes,
      text: `${wording.name} ${index + 1} ${passes ? wording.opens : wording.shuts}: ${title}`,
    };
  });
}
