import type { Client } from "../play/protocol.ts";

const RETRY_MS = 1000;

/** For a page that server/ has served. It keeps trying to get the events back when they stop. */
export const httpClient: Client = {
  follow(update) {
    let source: EventSource | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let setupText: string | undefined;
    const connect = (): void => {
      source?.close();
      clearTimeout(retry);
      // A browser allows six connections to one server, and forgotten tabs would use them all.
      if (document.hidden && setupText) return;
      source = new EventSource("api/events");
      source.addEventListener("setup", ({ data }) => {
        if (setupText && setupText !== data) location.reload();
        if (!setupText) update({ setup: JSON.parse(data) });
        setupText = data;
      });
      source.addEventListener("live", ({ data }) => update({ lost: false, live: JSON.parse(data) }));
      source.onerror = () => {
        source?.close();
        update({ lost: true });
        retry = setTimeout(connect, RETRY_MS);
      };
    };
    connect();
    document.addEventListener("visibilitychange", connect);
  },

  async request(name, body) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`api/${name}`, { method: "POST", headers, body: JSON.stringify(body) });
    return response.ok ? { answer: await response.json() } : { refusal: await response.text() };
  },
};
