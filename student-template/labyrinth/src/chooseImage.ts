import type { Image, Subject } from "./types.ts";

/** Task 7: the sprite and the colour for a wall, a floor, a creature or an object. */
export function chooseImage(subject: Subject): Image {
  throw new Error("TODO: write chooseImage");
}
