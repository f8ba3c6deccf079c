import type { JSX } from "preact";
import type { ScreenProps } from "../web/page.tsx";
import { DungeonScreen } from "./dungeon/views/dungeon-screen.tsx";
import { MazeScreen } from "./maze/views/maze-screen.tsx";

/** Each game's screen, by the game's name. A screen gets the scene that its own game has parsed. */
export const SCREENS: Record<string, (props: ScreenProps<never>) => JSX.Element> = {
  maze: MazeScreen,
  dungeon: DungeonScreen,
};
