import type { SuiteFiles, SuiteKey } from "../../course/key.ts";
import type { Task } from "../../course/task.ts";
import type { Problem } from "../../report/report.ts";
import type { Limits } from "../../sandbox/limits.ts";
import type { Module, Program } from "../../sandbox/protocol.ts";
import { RUNNER_MODULE, type SuiteOptions, VITEST_MODULE } from "../../sandbox/vitest/protocol.ts";
import type { AnalysisApi } from "../analysis-worker.ts";
import type { FileOptions, FileRun } from "../cases/test-run.ts";
import { type Subject, TOO_COMPLEX } from "../subject.ts";

/** For one test. A suite was not written with our limits in mind, so it gets more than a case does. */
const TEST_LIMITS: Limits = { steps: 10_000_000, seconds: 5 };

/** Besides, a test gets this many times the steps that the solution took. */
const HEADROOM = 10;

export const RUNNER_PACKAGES = ["vitest", "@jest/globals", "expect"];

/** These are no globals, which the student's code could reach. Each file of the suite is handed them. */
const GLOBALS =
  "describe, suite, test, it, xdescribe, xtest, xit, fdescribe, fit, beforeAll, afterAll, beforeEach, afterEach, onTestFinished, expect, assert, vi, vitest, jest, fail";

export interface SuiteRunOptions extends Partial<Pick<FileOptions, "steps" | "watched" | "quota">> {
  focus?: SuiteOptions["focus"];
  probes?: Parameters<AnalysisApi["link"]>[2];
  seconds?: number;
}

export function suiteLimits({ options }: Task): Limits {
  return { ...TEST_LIMITS, ...options.limits };
}

/** Runs a suite on a task's code. While it is being recorded, only its files are known. */
export async function runSuite(
  { workers, task, files, entry }: Subject,
  suite: SuiteFiles & Partial<SuiteKey>,
  { focus, probes, seconds, ...options }: SuiteRunOptions = {},
): Promise<FileRun | { problem: Problem }> {
  const build = await workers.analyse(
    "linkSuite",
    suite,
    files,
    { [task.path]: entry },
    focus !== undefined,
    probes,
  );
  if (!build || "error" in build) return { problem: build?.error ?? TOO_COMPLEX };
  const limits = suiteLimits(task);
  const { exports = [], replaces = [], tests = [] } = suite;
  const extraSteps = tests.map(({ steps }) => steps * HEADROOM);
  const isJest = !Object.values(suite.files).some(({ text }) => /["']vitest["']|\bvi\.\w+\(/.test(text));
  const steps = options.steps ?? limits.steps;
  const allowed = seconds ?? limits.seconds * (1 + Math.max(0, ...extraSteps) / limits.steps);
  return workers.runTests({ steps, seconds: allowed }, withRunner(build.program, suite), suite.entry, {
    ...options,
    steps,
    suite: { entry, isJest, skip: task.suitePart?.skip ?? [], exports, replaces, extraSteps, focus },
  });
}

function withRunner(program: Program, suite: SuiteFiles): Program {
  const packages = Object.fromEntries(
    [...RUNNER_PACKAGES, VITEST_MODULE].map((name) => [name, VITEST_MODULE]),
  );
  const modules: Record<string, Module> = { ...program.modules };
  for (const path of Object.keys(suite.files)) {
    const { code, imports } = modules[path] as Module;
    // A test file may await at its top level. No line is added, so that stack traces stay true.
    const body =
      path === suite.entry ? `exports.ready = (async () => {${code}\n})();` : `(() => {${code}\n})();`;
    modules[path] = {
      code: `const { ${GLOBALS} } = require("${VITEST_MODULE}");${body}`,
      imports: { ...imports, ...packages },
    };
  }
  return { entry: RUNNER_MODULE, modules };
}

/** For each test that counts, how it came out. There is nothing for one that did not run. */
export function outcomesOf(
  { tests }: Pick<SuiteKey, "tests">,
  run: FileRun,
): (FileRun["outcomes"][number] | undefined)[] {
  const unclaimed = run.outcomes.filter(({ steps }) => steps !== undefined);
  return tests.map(({ name, asserts }, number) => {
    // A name may be made from a random value, or from the student's.
    const at = unclaimed.findIndex((outcome) => outcome.name === name);
    const [outcome] =
      at >= 0 ? unclaimed.splice(at, 1) : run.outcomes.length === tests.length ? [run.outcomes[number]] : [];
    const isEmpty = outcome?.status === "passed" && asserts && outcome.assertions === 0;
    return isEmpty ? { ...outcome, status: "failed" } : outcome;
  });
}
