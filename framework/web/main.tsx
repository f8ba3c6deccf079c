import { type JSX, render } from "preact";
import type { Live, Setup } from "../server/protocol.ts";
import { useConnection } from "./connection.ts";
import { DungeonScreen } from "./dungeon/dungeon-screen.tsx";
import { MazeScreen } from "./maze/maze-screen.tsx";
import { useShell } from "./shell.tsx";

function Page(): JSX.Element {
  const { setup, live, lost } = useConnection();
  if (setup && live) {
    const { scene } = setup;
    return "rules" in scene ? (
      <DungeonScreen setup={{ ...setup, scene }} live={live} lost={lost} />
    ) : (
      <Game setup={setup as Setup} live={live} lost={lost} />
    );
  }
  return (
    <main class="loading">
      <h1>{lost ? 'The game has stopped. Run "make play" again.' : "Switching on the lights…"}</h1>
    </main>
  );
}

function Game({ setup, live, lost }: { setup: Setup; live: Live; lost: boolean }): JSX.Element {
  return <MazeScreen shell={useShell(setup, live, lost)} />;
}

render(<Page />, document.getElementById("game") as HTMLElement);
