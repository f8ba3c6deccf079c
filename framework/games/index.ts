import { dungeon } from "./dungeon/game.ts";
import type { Game } from "./game.ts";
import { maze } from "./maze/game.ts";

/** The maze accepts any text, so it comes last. */
const GAMES: readonly Game[] = [dungeon, maze];

export function gameOf(sceneText: string): Game {
  return GAMES.find((game) => game.accepts(sceneText)) as Game;
}

export function parseAnyScene(text: string, file: string, taskIds: readonly string[]): unknown {
  return gameOf(text).parse(text, file, taskIds);
}
