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
      const { pack, dir } = await context.open(args);
      const submission = readSubmission(dir);
      const grader = new Grader(pack);
      try {
        const trace = await grader.trace(submission, args.task, args.call);
        print(args.format === "json" ? JSON.stringify(trace, null, 2) : renderTrace(trace, terminalLook()));
      } finally {
        await grader.close();
      }
    },
  );
