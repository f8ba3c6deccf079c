import { useEffect, useState } from "preact/hooks";
import type { Trace, Trial } from "../report/report.ts";
import type { AnySetup, Live, RunRequest } from "../server/protocol.ts";

interface Connection {
  setup?: AnySetup;
  live?: Live;
  /** The server has stopped, or cannot be reached. */
  lost: boolean;
}

export const STOPPED =
  'The game has stopped. Run "npm run play" or "make play" again, and this page will reconnect by itself.';

const RETRY_MS = 1000;

/** Follows the server's events, and keeps trying to get them back when they stop. */
export function useConnection(): Connection {
  const [connection, setConnection] = useState<Connection>({ lost: false });
  useEffect(() => {
    let source: EventSource | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let setupText: string | undefined;
    const update = (change: Partial<Connection>): void =>
      setConnection((before) => ({ ...before, ...change }));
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
      source.addEventListener("live", ({ data }) => {
        const live: Live = JSON.parse(data);
        // A server that has just started again has no report yet, and the doors should not shut meanwhile.
        setConnection((before) => ({
          ...before,
          lost: false,
          live: { report: before.live?.report, ...live },
        }));
      });
      source.onerror = () => {
        source?.close();
        update({ lost: true });
        retry = setTimeout(connect, RETRY_MS);
      };
    };
    connect();
    document.addEventListener("visibilitychange", connect);
  }, []);
  return connection;
}

export function post(path: string, request: object): Promise<Response> {
  const headers = { "content-type": "application/json" };
  return fetch(path, { method: "POST", headers, body: JSON.stringify(request) });
}

export function runCode(request: RunRequest): Promise<Trial> {
  return tryOut("api/run", request);
}

export async function traceCode(request: RunRequest): Promise<Trace> {
  return { steps: [], truncated: false, sources: {}, ...(await tryOut("api/trace", request)) };
}

/** A request that fails comes back as a trial with a problem, since that is where the player looks. */
async function tryOut(path: string, request: RunRequest): Promise<Trial> {
  const failure = (message: string): Trial => ({ call: request.code, problem: { message } });
  try {
    const response = await post(path, request);
    return response.ok ? await response.json() : failure(await response.text());
  } catch {
    return failure(STOPPED);
  }
}
