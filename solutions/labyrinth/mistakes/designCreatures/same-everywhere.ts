// Hint: Use depth: deeper levels need stronger creatures, and the whole dungeon needs four habits.
import * as Right from "../../src/designCreatures.ts";

export const designCreatures: typeof Right.designCreatures = () => Right.designCreatures(1);
