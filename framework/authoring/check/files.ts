import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Fault } from "../../base/fault.ts";
import { hasTodo } from "../../base/todo.ts";
import { likelyName } from "../../base/words.ts";
import { readTextIfPresent, shownPath } from "../course-folders.ts";
import type { Claim, Exam } from "./claim.ts";

/** Looks for files that have drifted apart, or that were left behind by a task that has gone. */
export function checkFiles(exam: Exam): Claim {
  const { folders, pack, solutions, stubs } = exam;
  const faults: Fault[] = [];
  const unlisted = unlistedGraders(exam);
  const warnings = unlisted.map(
    ({ file }) =>
      new Fault("This task is not in course.ts, so it has no door. Add it there, or delete it.", { file }),
  );
  warnings.push(...exam.template.warnings);
  // In a TypeScript course, a .js file may be no more than what a compiler left.
  const code = stubs.some(({ path }) => path.endsWith(".js")) ? /^src\/.*\.[jt]s$/ : /^src\/.*\.ts$/;
  for (const [path, text] of Object.entries(pack.given)) {
    if (!code.test(path) || stubs.some((stub) => stub.path === path)) continue;
    const place = { file: shownPath(folders, folders.template, path) };
    if (hasTodo(text)) {
      warnings.push(
        new Fault(
          "This is a stub, but no task has this file. Delete it, or add its task to course.ts.",
          place,
        ),
      );
    } else if (unlisted.some(({ source }) => source.includes(`"${path.slice("src/".length)}"`))) {
      faults.push(
        new Fault(
          "Students would receive this file, and a grader outside course.ts asks them to write it. Remove one of the two.",
          place,
        ),
      );
    } else if (path in solutions && solutions[path] !== text) {
      const reason = `The answers were recorded with ${shownPath(folders, folders.solutions, path)}, and students would get this other version. Make the two the same.`;
      faults.push(new Fault(reason, place));
    }
  }
  for (const name of existsSync(folders.solutions) ? readdirSync(folders.solutions) : []) {
    const likely = likelyName(name, ["hidden.json", "mistakes"]);
    if (likely)
      warnings.push(
        new Fault(`This is not read. Did you mean ${likely}?`, {
          file: shownPath(folders, folders.solutions, name),
        }),
      );
  }
  return { claim: "the files that students are given agree with the solutions", faults, warnings };
}

function unlistedGraders({ folders, pack }: Exam): { file: string; source: string }[] {
  const bundled: string[] = JSON.parse(pack.sources?.map ?? "{}").sources ?? [];
  return readdirSync(folders.graders)
    .filter((name) => /(?<!\.test)\.[jt]s$/.test(name))
    .map((name) => ({
      file: shownPath(folders, folders.graders, name),
      source: readTextIfPresent(join(folders.graders, name)) ?? "",
    }))
    .filter(({ file, source }) => !bundled.includes(file) && /\bdefineTask[<(]/.test(source));
}
