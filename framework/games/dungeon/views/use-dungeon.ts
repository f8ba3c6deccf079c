import { useEffect, useRef, useState } from "preact/hooks";
import { useWindowEvent } from "../../../web/hooks.ts";
import type { Page } from "../../../web/page.tsx";
import type { DungeonRequest } from "../session.ts";
import type { View } from "../world/view.ts";

export type Send = (request: DungeonRequest) => void;

/** The game as its session has it, looked at again after each save. Requests go one at a time, in order. */
export function useDungeon({ client, setup, live, lost, announce }: Page): {
  view?: View;
  send: Send;
  isBusy: boolean;
} {
  const [view, setView] = useState<View | undefined>(undefined);
  const [waiting, setWaiting] = useState(0);
  const queue = useRef(Promise.resolve());
  const ask = async (request: DungeonRequest): Promise<void> => {
    const reply = await client.request<View>(setup.game, request);
    if ("answer" in reply) setView(reply.answer);
    else announce({ icon: "warning", tone: "bad", text: reply.refusal });
  };
  const send: Send = (request) => {
    setWaiting((count) => count + 1);
    queue.current = queue.current
      .then(() => ask(request))
      // The page says by itself that the game has stopped.
      .catch(() => undefined)
      .then(() => setWaiting((count) => count - 1));
  };
  useEffect(() => {
    if (live.revision > 0 && !lost) send({ do: "look" });
  }, [live.revision, lost]);
  // Another tab may have played on meanwhile.
  useWindowEvent("focus", () => view && !lost && send({ do: "look" }));
  return { view, send, isBusy: waiting > 0 };
}
