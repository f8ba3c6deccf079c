// The program in the autograder's zip. It is given the folder that Gradescope calls /autograder.
import { join } from "node:path";
import { writeAtomically } from "../../platform/node/write-file.ts";
import { evaluateCourse } from "../../workspace/course-code.ts";
import { readOwnPack } from "../../workspace/pack.ts";
import { type Assessment, assess } from "../assess.ts";
import { type Item, listFolder } from "../intake/tree.ts";
import { gradeAll } from "../pool.ts";
import { readCircumstances } from "./metadata.ts";
import { failedResults, type Results, resultsOf } from "./results.ts";

const root = process.argv[2] ?? "/autograder";
const pack = readOwnPack();
const circumstances = readCircumstances(join(root, "submission_metadata.json"), evaluateCourse(pack).late);

const write = (results: Results): void =>
  writeAtomically(join(root, "results", "results.json"), JSON.stringify(results, null, 2));

// Until here, run_autograder's results credit the work in full. From here on, a failure could be the submission's doing.
write(failedResults(0));

await gradeAll<Item[], Assessment>(pack, {
  items: [listFolder(join(root, "submission"))],
  jobs: 1,
  grade: (items, grader) => assess({ items }, pack, grader, { teamSize: circumstances.teamSize }),
  accept(_, assessment) {
    if (assessment.fault) console.error(assessment.fault);
    else write(resultsOf(assessment, circumstances));
  },
});
