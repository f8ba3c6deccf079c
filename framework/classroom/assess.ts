import type { Files } from "../analysis/files.ts";
import { messageOf } from "../base/fault.ts";
import type { Grader } from "../grading/grader.ts";
import type { TeacherMarks } from "../grading/result.ts";
import type { CoursePack } from "../workspace/pack.ts";
import type { Outcome } from "./grade.ts";
import type { HandIn } from "./intake/download.ts";
import { readWork } from "./intake/read-work.ts";

export interface Assessment extends Outcome {
  files: Files;
}

/** Reads and grades one submission. Whatever goes wrong stays with it. */
export async function assess(
  handIn: Pick<HandIn, "items" | "site">,
  { given }: CoursePack,
  grader: Grader,
  marks?: TeacherMarks,
): Promise<Assessment> {
  try {
    const taskPaths = grader.course.tasks.map(({ path }) => path);
    const { submission, remarks } = readWork(handIn, { taskPaths, given });
    if (!submission) return { files: {}, remarks };
    return { files: submission.files, remarks, report: await grader.grade(submission, marks) };
  } catch (error) {
    return { files: {}, remarks: [], fault: messageOf(error) };
  }
}
