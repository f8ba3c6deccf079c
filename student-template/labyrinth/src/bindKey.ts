import type { Action } from "./types.ts";

/** Task 12: the action for a key such as "KeyW" or "Digit1", or `null` if that key does nothing. */
export function bindKey(code: string): Action | null {
  throw new Error("TODO: write bindKey");
}
