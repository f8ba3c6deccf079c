import { LOG_LEVELS, type Settings } from "./settings.ts";

type Level = Settings["logLevel"];

export type Log = (level: Level, message: string) => void;

/** Whether a message of this level matters enough to be shown. */
export function isAtLeast(level: Level, threshold: Level): boolean {
  return LOG_LEVELS.indexOf(level) <= LOG_LEVELS.indexOf(threshold);
}
