// Hint: The level must follow from the numbers that random gives, and from nothing else.
import * as Right from "../../src/populate.ts";

export const populate: typeof Right.populate = (board, creatures, objects) =>
  Right.populate(board, creatures, objects, Math.random);
