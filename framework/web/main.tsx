import { type JSX, render } from "preact";
import type { Live, Setup } from "../server/protocol.ts";
import { useConnection } from "./connection.ts";
import { MazeScreen } from "./maze/maze-screen.tsx";
import { useShell } from "./shell.tsx";

function Page(): JSX.Element {
  const { setup, live, lost } = useConnection();
  if (setup && live) return <Game setup={setup} live={live} lost={lost} />;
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
