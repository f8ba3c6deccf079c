// Hint: Hunting works. When the goal is "flee", the creature has to get away from the player.
import * as Right from "../../src/moveCreature.ts";

export const moveCreature: typeof Right.moveCreature = (board, creature, player) =>
  Right.moveCreature(board, creature, player, "hunt");
