// What the commands that serve a page have in common.
import { Fault } from "../base/fault.ts";
import type { Log } from "../play/log.ts";

export function servingOptions(port: number) {
  return {
    port: {
      type: "number",
      default: port,
      requiresArg: true,
      describe: "The port to listen on; 0 takes a free one",
    },
    open: { type: "boolean", default: true, describe: "Open the browser; --no-open leaves it alone" },
  } as const;
}

export function checkPort(port: number): void {
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new Fault("--port takes a whole number from 1 to 65535, or 0 for any free port.");
}

export const NO_BROWSER = "No browser opened. Copy the address above into one.";

export const log: Log = (level, message) => {
  if (level === "error" || level === "warn") console.error(message);
  else console.log(message);
};
