// What the server and the page say to each other.
import type { Device } from "../course/device.ts";
import type { Report } from "../report/report.ts";
import type { Dungeon } from "../world/dungeon/scene.ts";
import type { Action, Mode } from "../world/dungeon/state.ts";
import type { Scene } from "../world/scene.ts";
import type { Settings } from "../world/settings.ts";

/** What stays the same for as long as the server runs. It is the first event on `/api/events`. */
export interface Setup<Place = Scene> {
  course: string;
  title: string;
  scene: Place;
  tasks: TaskSetup[];
}

export type AnySetup = Setup<Scene | Dungeon>;

export interface TaskSetup {
  id: string;
  title: string;
  device: Device;
  /** Markdown. */
  brief: string;
}

/** Sent after the setup, and again whenever any of it changes. */
export interface Live {
  settings: Settings;
  /** Absent until the first grading is done. */
  report?: Report;
  /** How many gradings have finished. */
  revision: number;
  grading: boolean;
  /** What keeps the code or the settings from being read. */
  faults: string[];
}

/** The body of a POST to `/api/run`, which answers with a `Trial`, or `/api/trace`, with a `Trace`. */
export interface RunRequest {
  task: string;
  code: string;
}

/** The body of a POST to `/api/dungeon`, which answers with a `View`. */
export type DungeonRequest = Action | { do: "look" } | { do: "begin"; mode: Mode; seed?: number };
