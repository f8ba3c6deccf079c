// Hint: It goes wrong once there are objects too. Take each cell that you use out of those that you
// pick from.
import * as Right from "../../src/populate.ts";

export const populate: typeof Right.populate = (board, creatures, objects, random) => {
  const level = Right.populate(board, creatures, objects, random);
  return { ...level, objects: [...level.creatures, ...level.objects].slice(0, objects) };
};
