import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Fault } from "../../base/fault.ts";
import { onInterrupt } from "../../platform/node/interrupt.ts";
import type { Report } from "../../report/report.ts";
import type { Claim, Exam } from "../check/claim.ts";
import type { Contents } from "./contents.ts";
import { writeContents } from "./place.ts";

/** Runs the distribution as a student would, away from the workspace and its packages. */
export async function rehearse({ solutions }: Exam, contents: Contents): Promise<Claim> {
  const running = new AbortController();
  const cleanUp = (): void => {
    running.abort();
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  };
  const release = onInterrupt(cleanUp);
  const root = mkdtempSync(join(tmpdir(), "mazegrade-"));
  try {
    const student = join(root, "student");
    writeContents(student, contents);
    writeContents(join(root, "solved"), solutions);
    const [stubs, solved] = await Promise.all([
      gradeIn(student, ".", running.signal),
      gradeIn(student, join(root, "solved"), running.signal),
    ]);
    const reasons = [
      ...stubs.tasks.filter(({ score }) => score > 0).map(({ id }) => `the stub of "${id}" earns points`),
      ...solved.tasks
        .filter(({ problem }) => problem)
        .map(({ id, problem }) => `the solution of "${id}" fails (${problem?.message})`),
    ];
    const faults = reasons.map(
      (reason) => new Fault(`In the distribution ${reason}. A grader has to behave alike wherever it runs.`),
    );
    return {
      claim: `in the distribution the stubs earn ${stubs.score} and the solutions ${solved.score}/${solved.maxScore}`,
      faults,
    };
  } finally {
    cleanUp();
    release();
  }
}

function gradeIn(student: string, dir: string, signal: AbortSignal): Promise<Report> {
  const args = [join("lib", "mazegrade.mjs"), "grade", dir, "--format", "json"];
  return new Promise((resolve, reject) => {
    execFile(process.execPath, args, { cwd: student, maxBuffer: 2 ** 26, signal }, (_, stdout, stderr) => {
      if (stdout.startsWith("{")) resolve(JSON.parse(stdout));
      else reject(new Fault(`The distribution cannot grade: ${stderr.trim()}`));
    });
  });
}
