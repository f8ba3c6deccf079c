import type { Action } from "./types.ts";

const SHORTCUTS = new Map<string, Action>([
  ["KeyW", "north"],
  ["KeyA", "west"],
  ["KeyS", "south"],
  ["KeyD", "east"],
  ["KeyF", "attack"],
  ["KeyG", "take"],
  ["KeyQ", "drink"],
  ["KeyX", "search"],
  ["KeyE", "stairs"],
  ["KeyZ", "wait"],
  ["KeyN", "new game"],
]);

/** Task 12: the action for a key such as "KeyW" or "Digit1", or `null` if that key does nothing. */
export function bindKey(code: string): Action | null {
  return SHORTCUTS.get(code) ?? null;
}
