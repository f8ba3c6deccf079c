import { afterAll, beforeAll } from "vitest";
import type { Files } from "../analysis/files.ts";
import { foldersOf } from "../authoring/course-folders.ts";
import { openPack, openPrivatePack } from "../authoring/open-pack.ts";
import { readSources } from "../authoring/solutions.ts";
import { Grader } from "../grading/grader.ts";
import { libPath } from "../platform/node/lib-path.ts";

/** A warm grader for a file's tests. A submission is the solutions, with the given files in their place. */
export function useCourse(id: string, { privately = false, root = libPath("..") } = {}) {
  const folders = foldersOf(root, id);
  const solutions = readSources(folders, folders.solutions);
  const submit = (files: Files) => ({ files: { ...solutions, ...files }, refused: {} });
  let grader: Grader;
  beforeAll(async () => {
    grader = new Grader(await (privately ? openPrivatePack(folders) : openPack(folders)));
  });
  afterAll(() => grader.close());
  return {
    solutions,
    submit,
    grader: () => grader,
    grade: (files: Files) => grader.grade(submit(files)),
    async gradeTask(task: string, code: string, others: Files = {}) {
      const report = await grader.grade(submit({ [`src/${task}.ts`]: code, ...others }));
      return report.tasks.find(({ id }) => id === task)!;
    },
  };
}
