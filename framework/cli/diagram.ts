import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Fault } from "../base/fault.ts";
import { count } from "../base/words.ts";
import { TOO_COMPLEX } from "../grading/subject.ts";
import { Workers } from "../grading/workers.ts";
import { describeFileError } from "../platform/node/file-error.ts";
import { libPath } from "../platform/node/lib-path.ts";
import { writeAtomically } from "../platform/node/write-file.ts";
import { type Diagram, toDot } from "../report/diagram.ts";
import { readSubmission } from "../workspace/submission.ts";
import { type Assignment, COURSE_OPTION, type Command, DIR_POSITIONAL } from "./context.ts";
import type * as Graphviz from "./graphviz.ts";
import { print } from "./terminal.ts";

const FILE = "diagram.svg";
const SIGNATURE = "<!-- Drawn by mazegrade diagram, which replaces this file each time. -->\n";
const MOST_BOXES = 150;
const MOST_LINKS = 600;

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
      const diagram = await diagramOf(assignment);
      const { toSvg }: typeof Graphviz = createRequire(import.meta.url)(libPath("graphviz.cjs"));
      const path = join(args.out ?? assignment.dir, FILE);
      save(path, (await toSvg(toDot(diagram))) + SIGNATURE);
      print(`Drew ${count(diagram.boxes.length, "box", "boxes")} in ${path}. Open it in a browser.`);
    },
  );

async function diagramOf({ pack, dir }: Assignment): Promise<Diagram> {
  const files = { ...pack.given, ...readSubmission(dir).files };
  const paths = Object.keys(files).filter((path) => /^src\/.*\.[jt]s$/.test(path));
  const isChanged = (path: string): boolean => files[path]?.replaceAll("\r", "") !== pack.given[path];
  // Before any work is done, the diagram shows what was handed out.
  const own = paths.some(isChanged) ? paths.filter(isChanged) : paths;
  const workers = new Workers(pack);
  const diagram = await workers
    .analyse(
      "diagram",
      files,
      own,
      paths.filter((path) => !own.includes(path)),
    )
    .finally(() => workers.close());
  if (!diagram) throw new Fault(TOO_COMPLEX.message);
  if (diagram.boxes.length === 0)
    throw new Fault("There is nothing to draw yet. Write a class, an interface or a function in src/.");
  if (diagram.boxes.length > MOST_BOXES || diagram.links.length > MOST_LINKS)
    throw new Fault(
      `A diagram holds ${MOST_BOXES} boxes and ${MOST_LINKS} arrows, and this code needs more. Move what is not yours out of src/.`,
    );
  return diagram;
}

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
