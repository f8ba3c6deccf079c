import type { Creature } from "./types.ts";

/** Task 9: the kinds of creature that live at `depth`, from 1 to 5. The game picks among them. */
export function designCreatures(depth: number): Creature[] {
  throw new Error("TODO: write designCreatures");
}
