import { useEffect, useRef, useState } from "preact/hooks";
import type { DungeonRequest } from "../../server/protocol.ts";
import type { View } from "../../world/dungeon/view.ts";
import { post } from "../connection.ts";
import type { Page } from "../page.tsx";

export type Send = (request: DungeonRequest) => void;

/** The game as the server has it, looked at again after each save. Requests go one at a time, in order. */
export function useDungeon({ live, lost, announce }: Page): {
  view?: View;
  send: Send;
  isBusy: boolean;
} {
  const [view, setView] = useState<View | undefined>(undefined);
  const [waiting, setWaiting] = useState(0);
  const queue = useRef(Promise.resolve());
  const ask = async (request: DungeonRequest): Promise<void> => {
    const response = await post("api/dungeon", request);
    if (response.ok) setView(await response.json());
    else announce({ icon: "warning", tone: "bad", text: await response.text() });
  };
  const send: Send = (request) => {
    setWaiting((count) => count + 1);
    queue.current = queue.current
      .then(() => ask(request))
      // The page says by itself that the server has stopped.
      .catch(() => undefined)
      .then(() => setWaiting((count) => count - 1));
  };
  useEffect(() => {
    if (live.revision > 0 && !lost) send({ do: "look" });
  }, [live.revision, lost]);
  return { view, send, isBusy: waiting > 0 };
}
