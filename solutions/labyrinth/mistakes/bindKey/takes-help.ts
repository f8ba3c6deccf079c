// Hint: H opens the help and L lists the tasks, so pick other letters. Tab, Enter, Escape and F5 are taken
// too.
import type { Action } from "../../src/types.ts";

const SHORTCUTS = new Map<string, Action>([
  ["KeyW", "north"],
  ["KeyA", "west"],
  ["KeyS", "south"],
  ["KeyD", "east"],
  ["KeyF", "attack"],
  ["KeyG", "take"],
  ["KeyH", "drink"],
  ["KeyX", "search"],
  ["KeyE", "stairs"],
  ["KeyZ", "wait"],
  ["KeyN", "new game"],
]);

export function bindKey(code: string): Action | null {
  return SHORTCUTS.get(code) ?? null;
}
