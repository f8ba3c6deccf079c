import { join } from "node:path";
import type { Course } from "../course/course.ts";
import { Grader } from "../grading/grader.ts";
import { DOORS, SWITCHES } from "../report/wording.ts";
import { sectionOf } from "../workspace/brief.ts";
import type { CoursePack } from "../workspace/pack.ts";
import { readSubmission } from "../workspace/submission.ts";
import { watchFiles, watchSubmission } from "../workspace/watch.ts";
import { parseAnyScene } from "../world/parse-any-scene.ts";
import { assetRoutes } from "./assets.ts";
import { DungeonSession } from "./dungeon-session.ts";
import { Refusal, readJson } from "./guard.ts";
import { type Handler, send, serve } from "./http.ts";
import { LiveState } from "./live-state.ts";
import type { Log } from "./log.ts";
import type { AnySetup, RunRequest } from "./protocol.ts";
import { SETTINGS_FILE } from "./settings-file.ts";

export interface GameServer {
  url: string;
  /** Keeps to the student's `log_level`. */
  log: Log;
  close(): Promise<void>;
}

/** Serves the game for the code in `dir`, and regrades it at each save. */
export async function startGame(pack: CoursePack, dir: string, port: number, log: Log): Promise<GameServer> {
  readSubmission(dir);
  const grader = new Grader(pack);
  const parts: { close(): Promise<void> | void }[] = [grader];
  const close = async (): Promise<void> => {
    for (const part of parts.toReversed()) await part.close();
  };
  try {
    const setup = setupOf(pack, grader.course);
    const state = new LiveState(dir, grader, "rules" in setup.scene ? SWITCHES : DOORS, log);
    parts.push(state);
    const routes = new Map<string, Handler>([
      ...assetRoutes(),
      ["GET /api/events", eventStream(setup, state)],
      ["POST /api/run", runner(setup, ({ task, code }) => grader.run(readSubmission(dir), task, code))],
      ["POST /api/trace", runner(setup, ({ task, code }) => grader.trace(readSubmission(dir), task, code))],
    ]);
    if ("rules" in setup.scene) {
      const session = new DungeonSession(setup.scene, grader, dir, () => state.report);
      routes.set("POST /api/dungeon", async (request, response) =>
        send(response, "application/json", JSON.stringify(await session.handle(await readJson(request)))),
      );
    }
    parts.push(watchSubmission(dir, () => state.regrade()));
    parts.push(
      watchFiles(
        () => [join(dir, SETTINGS_FILE)],
        () => state.reloadSettings(),
      ),
    );
    const server = await serve(routes, port, state.log);
    parts.push(server);
    if (port !== 0 && server.port !== port)
      state.log("warn", `Port ${port} is busy, so the game is on ${server.port}.`);
    // After the caller has printed the address.
    setImmediate(() => state.regrade());
    return { url: `http://127.0.0.1:${server.port}/`, log: state.log, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function setupOf({ id, scene, brief }: CoursePack, { title, tasks }: Course): AnySetup {
  return {
    course: id,
    title,
    scene: parseAnyScene(
      scene.text,
      scene.file,
      tasks.map((task) => task.id),
    ),
    tasks: tasks.map(({ id, options: { title, device = { kind: "form" } } }) => ({
      id,
      title,
      device,
      brief: sectionOf(brief, title),
    })),
  };
}

function eventStream(setup: AnySetup, state: LiveState): Handler {
  return (_, response) => {
    const emit = (name: string, data: unknown): void =>
      void response.write(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    emit("setup", setup);
    response.on(
      "close",
      state.follow((live) => emit("live", live)),
    );
  };
}

function runner(setup: AnySetup, run: (request: RunRequest) => Promise<unknown>): Handler {
  return async (request, response) => {
    const { task, code } = ((await readJson(request)) ?? {}) as Partial<RunRequest>;
    if (typeof code !== "string" || task === undefined || !setup.tasks.some(({ id }) => id === task)) {
      throw new Refusal(400, 'Send a task\'s id as "task", and the code to run as "code".');
    }
    send(response, "application/json", JSON.stringify(await run({ task, code })));
  };
}
