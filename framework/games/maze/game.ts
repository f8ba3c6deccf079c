import type { Game } from "../game.ts";
import { WORDING } from "./wording.ts";
import { parseScene } from "./world/parse-scene.ts";
import type { Scene } from "./world/scene.ts";

/** Each task is a door. */
export const maze: Game<Scene> = { name: "maze", wording: WORDING, accepts: () => true, parse: parseScene };
