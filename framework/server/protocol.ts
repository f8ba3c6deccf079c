// What the server and the page say to each other.
import type { Device } from "../course/device.ts";
import type { Report } from "../report/report.ts";
import type { Scene } from "../world/scene.ts";
import type { Settings } from "../world/settings.ts";

/** What stays the same for as long as the server runs. It is the first event on `/api/events`. */
export interface Setup {
  course: string;
  title: string;
  scene: Scene;
  tasks: TaskSetup[];
}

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
