import { join } from "node:path";
import { Grader } from "../grading/grader.ts";
import { editingRequests } from "../play/editing.ts";
import type { Log } from "../play/log.ts";
import { Play } from "../play/play.ts";
import type { CoursePack } from "../workspace/pack.ts";
import { MAX_SOURCE_BYTES } from "../workspace/source-files.ts";
import { readSubmission } from "../workspace/submission.ts";
import { watchFiles, watchSubmission } from "../workspace/watch.ts";
import { writeSource } from "../workspace/write-source.ts";
import { assetRoutes } from "./assets.ts";
import { type Address, newSecret, readJson, refuseWithout } from "./guard.ts";
import { type Handler, send, serve } from "./http.ts";
import { readSettings, SETTINGS_FILE } from "./settings-file.ts";

export interface GameServer {
  url: string;
  /** Keeps to the student's `log_level`. */
  log: Log;
  close(): Promise<void>;
}

/** A file's old text and its new one, with room for JSON's escapes. */
const MAX_EDIT_BYTES = 8 * MAX_SOURCE_BYTES;

/** Serves the game for the code in `dir`, and regrades it at each save. */
export async function startGame(
  pack: CoursePack,
  dir: string,
  address: Address,
  log: Log,
): Promise<GameServer> {
  const { port } = address;
  readSubmission(dir);
  const grader = new Grader(pack);
  const parts: { close(): Promise<void> | void }[] = [grader];
  const close = async (): Promise<void> => {
    for (const part of parts.toReversed()) await part.close();
  };
  try {
    const files = { submission: () => readSubmission(dir), settings: () => readSettings(dir) };
    const play = new Play(pack, grader, files, log);
    parts.push(play);
    const routes = new Map<string, Handler>([...assetRoutes(), ["GET /api/events", eventStream(play)]]);
    const post =
      (answer: (body: unknown) => Promise<unknown>, maxBytes?: number): Handler =>
      async (request, response) =>
        send(response, "application/json", JSON.stringify(await answer(await readJson(request, maxBytes))));
    for (const [name, answer] of play.requests) routes.set(`POST /api/${name}`, post(answer));
    const secret = newSecret();
    const editing = editingRequests(
      pack,
      grader,
      { ...files, write: (path, text) => writeSource(dir, path, text) },
      () => play.regrade(),
    );
    routes.set("POST /api/files", post(editing.files));
    routes.set("POST /api/assist", post(editing.assist, MAX_EDIT_BYTES));
    routes.set("POST /api/save", (request, response) => {
      refuseWithout(
        secret,
        request,
        "To save from the page, open the whole address that play printed when it last started.",
      );
      return post(editing.save, MAX_EDIT_BYTES)(request, response);
    });
    parts.push(watchSubmission(dir, () => play.regrade()));
    parts.push(
      watchFiles(
        () => [join(dir, SETTINGS_FILE)],
        () => play.reloadSettings(),
      ),
    );
    const server = await serve(routes, address, play.log);
    parts.push(server);
    if (port !== 0 && server.port !== port)
      play.log("warn", `Port ${port} is busy, so the game is on ${server.port}.`);
    // After the caller has printed the address.
    setImmediate(() => play.regrade());
    return { url: `http://127.0.0.1:${server.port}/${secret}/`, log: play.log, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function eventStream(play: Play): Handler {
  return (_, response) => {
    const emit = (name: string, data: unknown): void =>
      void response.write(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    emit("setup", play.setup);
    response.on(
      "close",
      play.follow((live) => emit("live", live)),
    );
  };
}
