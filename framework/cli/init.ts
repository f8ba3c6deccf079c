import { listOf } from "../base/words.ts";
import type { Command } from "./context.ts";
import { print } from "./terminal.ts";

export const initCommand: Command = (cli) =>
  cli.command(
    "init <dir>",
    "Start a workspace for a course of your own",
    (command) =>
      command
        .positional("dir", { type: "string", demandOption: true, describe: "The folder to write it in" })
        .option("from", { type: "string", requiresArg: true, describe: "A bundled course to start from" }),
    async ({ dir, from }) => {
      const { initWorkspace } = await import("../authoring/init.ts");
      const { course, kept } = await initWorkspace(dir, from);
      print(`Wrote the course "${course}" into ${dir}, with a new private seed.`);
      if (kept.length > 0) print(`Left as they were: ${listOf(kept)}.`);
      if (from)
        print(
          "Its solutions and hidden examples are public, like all of mazegrade. Change the tasks before they count.",
        );
      print("In that folder, make check proves the course sound, and make dist writes the students' zip.");
    },
  );
