import { join, relative } from "node:path";
import { findCourse } from "../authoring/course-folders.ts";
import { Fault } from "../base/fault.ts";
import { COURSE_OPTION, type Command } from "./context.ts";
import { printOutcome } from "./outcomes.ts";
import { print } from "./terminal.ts";

const OPTIONS = {
  course: COURSE_OPTION,
  out: {
    type: "string",
    requiresArg: true,
    describe: "Where <course>/ and <course>.zip go",
    defaultDescription: "dist",
  },
} as const;

export const distCommand: Command = (cli) =>
  cli.command("dist", "Write the folder and the zip that students get", OPTIONS, async (args) => {
    const folders = findCourse(args.course);
    const isInWorkspace = !relative(folders.root, ".").startsWith("..");
    const out = args.out ?? relative(".", join(isInWorkspace ? folders.root : ".", "dist"));
    const { distribute } = await import("../authoring/dist/distribute.ts");
    print(`Checking the course ${folders.id}`);
    const written = await distribute(folders, out, printOutcome);
    if (!written) throw new Fault("Nothing was written. Mend what is listed above.");
    const folder = join(out, folders.id);
    print(
      `Wrote ${folder}/ and ${folder}.zip (${(written.zipBytes / 1e6).toFixed(1)} MB). Give students the zip.`,
    );
  });
