import { existsSync } from "node:fs";
import { Fault } from "../base/fault.ts";
import { Grader } from "../grading/grader.ts";
import { renderTrace } from "../report/trace-text.ts";
import { readSubmission } from "../workspace/submission.ts";
import { COURSE_OPTION, type Command, DIR_POSITIONAL, FORMAT_OPTION } from "./context.ts";
import { print, terminalLook } from "./terminal.ts";

const OPTIONS = {
  course: COURSE_OPTION,
  format: FORMAT_OPTION,
  call: {
    type: "string",
    requiresArg: true,
    describe: "The call to trace, in place of the first failing case",
  },
} as const;

export const traceCommand: Command = (cli, context) =>
  cli.command(
    "trace [task] [dir]",
    "Show a task's code running line by line",
    (command) =>
      command
        .positional("task", { type: "string", default: "", describe: "The task's id, or its door's number" })
        .positional("dir", DIR_POSITIONAL)
        .options(OPTIONS),
    async (args) => {
      if (args.dir !== undefined && !existsSync(args.dir)) {
        throw new Fault(
          `There is no folder ${args.dir}. To trace an input of your own, give the whole call: --call "${args.task}(...)".`,
        );
      }
      // Without a -- before it, npm keeps --call for itself, and passes it on in the environment.
      const call =
        args.call ?? (process.env.npm_lifecycle_event === "trace" ? process.env.npm_config_call : undefined);
      const task = args.task.replace(/^.*[\\/]|\.[jt]s$/g, "") || (/^\w+/.exec(call ?? "")?.[0] ?? "");
      const { pack, dir } = await context.open(args);
      const submission = readSubmission(dir);
      const grader = new Grader(pack);
      try {
        const trace = await grader.trace(submission, task, call || undefined);
        print(args.format === "json" ? JSON.stringify(trace, null, 2) : renderTrace(trace, terminalLook()));
      } finally {
        await grader.close();
      }
    },
  );
