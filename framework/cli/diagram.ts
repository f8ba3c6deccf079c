import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Fault } from "../base/fault.ts";
import { count } from "../base/words.ts";
import { Grader } from "../grading/grader.ts";
import { describeFileError } from "../platform/node/file-error.ts";
import { libPath } from "../platform/node/lib-path.ts";
import { writeAtomically } from "../platform/node/write-file.ts";
import { toDot } from "../report/diagram.ts";
import { readSubmission } from "../workspace/submission.ts";
import { COURSE_OPTION, type Command, DIR_POSITIONAL } from "./context.ts";
import type * as Graphviz from "./graphviz.ts";
import { print } from "./terminal.ts";

const FILE = "diagram.svg";
const SIGNATURE = "<!-- Drawn by mazegrade diagram, which replaces this file each time. -->\n";

export const diagramCommand: Command = (cli, context) =>
  cli.command(
    "diagram [dir]",
    "Draw your code as a UML class diagram",
    (command) =>
      command.positional("dir", DIR_POSITIONAL).options({
        course: COURSE_OPTION,
        out: {
          type: "string",
          requiresArg: true,
          describe: `The folder for ${FILE}; by default, beside src/`,
        },
      }),
    async (args) => {
      const assignment = await context.open(args);
      const submission = readSubmission(assignment.dir);
      const grader = new Grader(assignment.pack);
      const diagram = await grader.diagram(submission).finally(() => grader.close());
      const { toSvg }: typeof Graphviz = createRequire(import.meta.url)(libPath("graphviz.cjs"));
      const path = join(args.out ?? assignment.dir, FILE);
      save(path, (await toSvg(toDot(diagram))) + SIGNATURE);
      print(`Drew ${count(diagram.boxes.length, "box", "boxes")} in ${path}. Open it in a browser.`);
    },
  );

function save(path: string, svg: string): void {
  try {
    if (existsSync(path) && !readFileSync(path, "utf8").trimEnd().endsWith(SIGNATURE.trimEnd()))
      throw new Fault(
        `${path} was not drawn by this command, so it is left alone. Rename it, and try again.`,
      );
    writeAtomically(path, svg);
  } catch (error) {
    if (error instanceof Fault) throw error;
    throw new Fault(`${describeFileError(error, path)} --out names another folder.`);
  }
}
