import { type JSX, render } from "preact";
import { STOPPED, useConnection } from "./connection.ts";
import { DungeonScreen } from "./dungeon/dungeon-screen.tsx";
import { MazeScreen } from "./maze/maze-screen.tsx";

function Game(): JSX.Element {
  const { setup, live, lost } = useConnection();
  if (setup && live) {
    const { scene } = setup;
    return "rules" in scene ? (
      <DungeonScreen setup={{ ...setup, scene }} live={live} lost={lost} />
    ) : (
      <MazeScreen setup={{ ...setup, scene }} live={live} lost={lost} />
    );
  }
  return (
    <main class="loading">
      <h1>{lost ? STOPPED : "Switching on the lights…"}</h1>
    </main>
  );
}

render(<Game />, document.getElementById("game") as HTMLElement);
