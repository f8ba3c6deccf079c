import { LOG_LEVELS, type Settings } from "../world/settings.ts";

type Level = Settings["logLevel"];

export type Log = (level: Level, message: string) => void;

/** Passes on the messages that matter at least as much as the level of the moment. */
export function filterLog(log: Log, threshold: () => Level): Log {
  return (level, message) => {
    if (LOG_LEVELS.indexOf(level) <= LOG_LEVELS.indexOf(threshold())) log(level, message);
  };
}
