import chalk, { Chalk } from "chalk";
import type { Look } from "../report/look.ts";

/** Colour and marks for a terminal that can show them; plain ASCII for a pipe, NO_COLOR or an old console. */
export function terminalLook(): Look {
  const { env, platform, stdout } = process;
  const isOldConsole = platform === "win32" && !env.WT_SESSION && !env.TERM_PROGRAM;
  const isPlain = !stdout.isTTY || Boolean(env.NO_COLOR) || env.TERM === "dumb" || isOldConsole;
  const isForced = Boolean(env.FORCE_COLOR) && !env.NO_COLOR;
  return {
    paint: isPlain && !isForced ? new Chalk({ level: 0 }) : chalk,
    unicode: !isPlain && env.TERM !== "linux",
  };
}

export function print(text: string): void {
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

/** Until Ctrl+C, or until nobody reads the output any more. */
export function untilInterrupted(): Promise<unknown> {
  return new Promise((resolve) => {
    process.stdout.once("error", resolve);
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, resolve);
  });
}
