import { Grader } from "../grading/grader.ts";
import type { Report } from "../report/report.ts";
import { renderText } from "../report/text.ts";
import { readSubmission } from "../workspace/submission.ts";
import {
  type AssignmentRequest,
  COURSE_OPTION,
  type Command,
  DIR_POSITIONAL,
  EXIT,
  FORMAT_OPTION,
} from "./context.ts";
import { print, terminalLook } from "./terminal.ts";

export const gradeCommand: Command = (cli, context) =>
  cli.command(
    "grade [dir]",
    "Check your code, and say what to mend next",
    (command) =>
      command.positional("dir", DIR_POSITIONAL).options({ course: COURSE_OPTION, format: FORMAT_OPTION }),
    async (args) => {
      const { pack, dir } = await context.open(args);
      const submission = readSubmission(dir);
      const grader = new Grader(pack);
      try {
        const report = await grader.grade(submission);
        const options = { ...terminalLook(), traceCommand: (task: string) => traceCommand(task, args) };
        print(args.format === "json" ? JSON.stringify(report, null, 2) : renderText(report, options));
        process.exitCode = exitCodeOf(report);
      } finally {
        await grader.close();
      }
    },
  );

function exitCodeOf({ tasks, complete }: Report): number {
  if (tasks.some(({ status }) => status === "grader-error")) return EXIT.fault;
  return complete ? EXIT.passed : EXIT.workRemains;
}

/** Whoever ran npm, or uses Windows, may have no make. */
function traceCommand(task: string, { dir, course }: AssignmentRequest): string {
  const quoted = dir && (/^[\w./\\:-]+$/.test(dir) ? dir : `"${dir}"`);
  const usesNpm =
    process.env.MAKELEVEL === undefined && (process.env.npm_lifecycle_event || process.platform === "win32");
  const words = usesNpm
    ? ["npm run trace", (quoted || course) && "--", task, quoted, course && `--course ${course}`]
    : [`make trace TASK=${task}`, course && `COURSE=${course}`, quoted && `SUBMISSION=${quoted}`];
  return words.filter(Boolean).join(" ");
}
