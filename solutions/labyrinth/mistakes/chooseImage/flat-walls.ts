// Hint: The floor, the top of a wall and the front of a wall each need a look of their own.
import * as Right from "../../src/chooseImage.ts";

export const chooseImage: typeof Right.chooseImage = (subject) =>
  Right.chooseImage(subject.type === "wall" ? { ...subject, isFront: true } : subject);
