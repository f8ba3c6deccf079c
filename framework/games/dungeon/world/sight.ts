import PreciseShadowcasting from "rot-js/lib/fov/precise-shadowcasting.js";
import { isFloor, keyOf } from "./board.ts";
import { type GameState, hasSkill } from "./state.ts";

export function sightOf(game: GameState): number {
  return hasSkill(game, "keen eyes") ? 9 : 7;
}

/** Works out what the hero sees from where they stand, and adds it to what they remember. */
export function lookAround(game: GameState): void {
  const { board, seen } = game.level;
  const { at } = game.hero;
  const radius = sightOf(game);
  game.visible = new Set();
  const view = new PreciseShadowcasting((column, row) => isFloor(board, { row, column }));
  view.compute(at.column, at.row, radius, (column, row) => {
    if (board[row]?.[column] === undefined || Math.hypot(row - at.row, column - at.column) > radius + 0.5)
      return;
    game.visible.add(keyOf({ row, column }));
    seen.add(keyOf({ row, column }));
  });
}
