import { Fault } from "../base/fault.ts";
import type { Log } from "../play/log.ts";
import { type Assignment, COURSE_OPTION, type Command, DIR_POSITIONAL } from "./context.ts";
import { untilInterrupted } from "./terminal.ts";

const OPTIONS = {
  course: COURSE_OPTION,
  port: {
    type: "number",
    default: 7410,
    requiresArg: true,
    describe: "The port to listen on; 0 takes a free one",
  },
  open: { type: "boolean", default: true, describe: "Open the browser; --no-open leaves it alone" },
  "allow-host": {
    type: "string",
    requiresArg: true,
    describe: "Also answer at this name, for a cloud editor that forwards the port",
  },
} as const;

export const playCommand: Command = (cli, context) =>
  cli.command(
    "play [dir]",
    "Walk the maze, whose doors run your code",
    (command) => command.positional("dir", DIR_POSITIONAL).options(OPTIONS),
    async (args) => play(await context.open(args), args),
  );

const log: Log = (level, message) => {
  if (level === "error" || level === "warn") console.error(message);
  else console.log(message);
};

/** Serves the game until the student presses Ctrl+C. */
async function play(
  { pack, dir }: Assignment,
  { port, open, allowHost }: { port: number; open: boolean; allowHost?: string },
): Promise<void> {
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new Fault("--port takes a whole number from 1 to 65535, or 0 for any free port.");
  }
  const { readAllowedHost } = await import("../server/guard.ts");
  const allowedHost = allowHost === undefined ? undefined : readAllowedHost(allowHost);
  const { startGame } = await import("../server/game-server.ts");
  const { openBrowser } = await import("../platform/node/open-browser.ts");
  const game = await startGame(pack, dir, { port, allowedHost }, log);
  console.log(`The game is at ${game.url}`);
  console.log("Write your code there, or in any editor. Press Ctrl+C to stop.");
  if (open)
    openBrowser(game.url, () => game.log("warn", "No browser opened. Copy the address above into one."));
  await untilInterrupted();
  await game.close();
}
