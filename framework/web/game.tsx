import { type JSX, render } from "preact";
import { SCREENS } from "../games/screens.ts";
import type { Client, Setup } from "../play/protocol.ts";
import { STOPPED, useConnection } from "./connection.ts";

function Game({ client }: { client: Client }): JSX.Element {
  const { setup, live, lost } = useConnection(client);
  const Screen = setup && SCREENS[setup.game];
  if (Screen && live) return <Screen client={client} setup={setup as Setup<never>} live={live} lost={lost} />;
  return (
    <main class="loading">
      <h1>{lost ? STOPPED : "Switching on the lights…"}</h1>
    </main>
  );
}

export function showGame(client: Client): void {
  render(<Game client={client} />, document.getElementById("game") as HTMLElement);
}
