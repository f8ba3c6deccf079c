import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../base/decode.ts";
import { Fault } from "../base/fault.ts";
import { DEFAULT_SETTINGS, parseSettings, type Settings } from "../play/settings.ts";

export const SETTINGS_FILE = "game.cfg";
const MAX_BYTES = 64 * 1024;

/** The settings in a student's folder. The file is optional. */
export function readSettings(dir: string): Settings {
  const path = join(dir, SETTINGS_FILE);
  return existsSync(path) ? parseSettings(decodeText(readBytes(path)), SETTINGS_FILE) : DEFAULT_SETTINGS;
}

function readBytes(path: string): Buffer {
  const fault = (cause: string): Fault =>
    new Fault(`${cause} Fix that, or delete it to play with the default settings.`, {
      file: SETTINGS_FILE,
      line: 1,
      column: 1,
    });
  const stats = statSync(path);
  if (!stats.isFile()) throw fault("This is not a file.");
  if (stats.size > MAX_BYTES)
    throw fault(`The file is over ${MAX_BYTES / 1024} KB, far too large for settings.`);
  try {
    return readFileSync(path);
  } catch (error) {
    throw fault(`The file cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}
