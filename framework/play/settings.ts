import { faultAt, linesOf, oneOf, quoted, type Span, slice, splitSetting } from "../base/lines.ts";

export const LOG_LEVELS = ["error", "warn", "info", "debug"] as const;

/** What `game.cfg` sets. */
export interface Settings {
  /** Frames a second; 0 for no cap. */
  frameRateCap: number;
  view: "3d" | "2d";
  shadows: boolean;
  reflections: boolean;
  /** Degrees, from left to right. */
  fieldOfView: number;
  mouseSpeed: number;
  logLevel: (typeof LOG_LEVELS)[number];
}

export const DEFAULT_SETTINGS: Settings = {
  frameRateCap: 60,
  view: "3d",
  shadows: true,
  reflections: true,
  fieldOfView: 90,
  mouseSpeed: 1,
  logLevel: "info",
};

const READERS = {
  frame_rate_cap: (value) => ({
    frameRateCap: /^(0|off|none)$/i.test(value.text) ? 0 : readNumber(value, 5, 500),
  }),
  view: (value) => ({ view: oneOf(value, ["3d", "2d"] as const, "a view") }),
  shadows: (value) => ({ shadows: readSwitch(value) }),
  reflections: (value) => ({ reflections: readSwitch(value) }),
  field_of_view: (value) => ({ fieldOfView: readNumber(value, 50, 120) }),
  mouse_speed: (value) => ({ mouseSpeed: readNumber(value, 0.1, 10) }),
  log_level: (value) => ({ logLevel: oneOf(value, LOG_LEVELS, "a log level") }),
} satisfies Record<string, (value: Span) => Partial<Settings>>;

const KEYS = Object.keys(READERS) as (keyof typeof READERS)[];

/** Reads a `game.cfg`. What it leaves out keeps its default. */
export function parseSettings(text: string, file: string): Settings {
  const settings = { ...DEFAULT_SETTINGS };
  const setOn = new Map<string, number>();
  for (const whole of linesOf(text, file)) {
    const line = slice(whole, 0, whole.text.search(/#|;|\/\/|$/));
    if (line.text === "") continue;
    const { key, value } = splitSetting(line, "shadows = off");
    const name = oneOf(key, KEYS, "a setting");
    const earlier = setOn.get(name);
    if (earlier) throw faultAt(key, `${name} is set on line ${earlier} too. Keep one of the two lines.`);
    setOn.set(name, key.line);
    Object.assign(settings, READERS[name](/^["'“‘].*["'”’]$/.test(value.text) ? slice(value, 1, -1) : value));
  }
  return settings;
}

function readSwitch(value: Span): boolean {
  if (/^(true|yes|1)$/i.test(value.text)) return true;
  if (/^(false|no|0)$/i.test(value.text)) return false;
  return oneOf(value, ["on", "off"], "a switch's position") === "on";
}

function readNumber(value: Span, least: number, most: number): number {
  const number = /^\+?\d*[.,]?\d+$/.test(value.text) ? Number(value.text.replace(",", ".")) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw faultAt(value, `${quoted(value)} will not do here. Write a number from ${least} to ${most}.`);
}
