import { isDungeonText, parseDungeon } from "./dungeon/parse-dungeon.ts";
import type { Dungeon } from "./dungeon/scene.ts";
import { parseScene } from "./parse-scene.ts";
import type { Scene } from "./scene.ts";

/** Reads a `scene.txt` of either kind: a maze of doors, or a dungeon that runs on the student's code. */
export function parseAnyScene(text: string, file: string, taskIds: readonly string[]): Scene | Dungeon {
  return (isDungeonText(text) ? parseDungeon : parseScene)(text, file, taskIds);
}
