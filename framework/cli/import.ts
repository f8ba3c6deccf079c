import { relative, resolve } from "node:path";
import { workspaceAround } from "../authoring/course-folders.ts";
import { Fault } from "../base/fault.ts";
import { count, listOf } from "../base/words.ts";
import { indent, printable, wrap } from "../report/look.ts";
import { COURSE_OPTION, type Command } from "./context.ts";
import { print } from "./terminal.ts";

export const importCommand: Command = (cli) =>
  cli.command(
    "import <source..>",
    "Make a course from a folder of exercises with jest or vitest tests",
    (command) =>
      command
        .parserConfiguration({ "parse-positional-numbers": false })
        .positional("source", {
          type: "string",
          array: true,
          demandOption: true,
          describe: "The folder, or several",
        })
        .option("course", {
          ...COURSE_OPTION,
          demandOption: true,
          describe: "The new course's id, such as week1",
          coerce: (id: string | string[]) => [id].flat().at(-1) as string,
        }),
    async ({ source, course }) => {
      const { importExercises } = await import("../authoring/import/import.ts");
      const root = relative(".", workspaceAround(resolve(".")) ?? ".") || ".";
      const { courses, left } = await importExercises(source, root, course, (done, total, id, isTaken) =>
        print(`${`${done}`.padStart(`${total}`.length)}/${total}  ${id}${isTaken ? "" : " (left out)"}`),
      );
      const say = (heading: string, details: string[]): void =>
        print(["", ...wrap(heading), ...indent(details)].join("\n"));
      const about = (name: string, text: string): string[] => [printable(name), ...indent(wrap(text, 74))];
      for (const { id, tasks } of courses) {
        const notes = tasks
          .filter((task) => task.notes.length > 0)
          .flatMap((task) => about(task.id, task.notes.join(" ")));
        say(
          `Took ${count(tasks.length, "exercise")} into the course "${id}": ${listOf(tasks.map((task) => task.id))}.`,
          notes,
        );
      }
      if (left.length > 0) {
        const reasons = [...new Set(left.map(({ reason }) => reason))];
        const details = reasons.flatMap((reason) => [
          ...left.filter((one) => one.reason === reason).map(({ path }) => printable(relative(".", path))),
          ...indent(wrap(reason, 74)),
        ]);
        say(`Left out ${count(left.length, "test file")}:`, details);
      }
      if (courses.length === 0) throw new Fault("No exercise could be taken, so nothing was written.");
      if (courses.length > 1)
        say(
          "One maze cannot hold them all, so they were split. To choose, name the exercises' folders in place of the one around them.",
          [],
        );
      say(
        "Next, write the game for students:",
        courses.map(({ id }) => `mazegrade dist --course ${id}`),
      );
    },
  );
