import { codeOnly } from "../../analysis/errors/brackets.ts";
import { parse } from "../../analysis/mutation/edits.ts";
import { Fault } from "../../base/fault.ts";
import { listOf } from "../../base/words.ts";
import type { SuiteFiles, SuiteKey } from "../../course/key.ts";
import type { FileRun } from "../../grading/cases/test-run.ts";
import { explain } from "../../grading/explain/failure.ts";
import type { Subject } from "../../grading/subject.ts";
import { explainSuite } from "../../grading/suites/explain-suite.ts";
import { outcomesOf, RUNNER_PACKAGES, runSuite, suiteLimits } from "../../grading/suites/run-suite.ts";
import { factsOf } from "../../report/example.ts";
import { REFUSED_IMPORT } from "../../sandbox/protocol.ts";
import { WHOLE_MODULE } from "../../sandbox/vitest/protocol.ts";

/** A built-in that is replaced may lead on to another, but not for long. */
const MOST_ROUNDS = 20;

/** A heavy test is the teacher's choice, and students get steps to match. */
const RECORDING_FACTOR = { steps: 5, seconds: 2 };

/** The solution fails these tests, or is too slow for them. */
export class FailedTests extends Fault {
  constructor(
    reason: string,
    file: string,
    /** Their names, if the suite has marked all of them as skipped. */
    readonly switchedOn: string[],
  ) {
    super(reason, { file });
  }
}

/**
 * Runs a suite on the solution and on the stub. It throws if the solution fails, or the suite uses what is not here.
 *
 * @param originOf gives the teacher's path of one of the suite's files.
 */
export async function recordSuite(
  solution: Subject,
  files: SuiteFiles,
  stub: string | undefined,
  originOf: (path: string) => string,
): Promise<SuiteKey> {
  const file = originOf(files.entry);
  const suite: SuiteKey = { ...files, tests: [], exports: [], replaces: [], stubErrors: [] };
  const { steps, seconds } = suiteLimits(solution.task);
  const runOnSolution = async (): Promise<FileRun> => {
    const run = await runSuite(solution, suite, {
      steps: steps * RECORDING_FACTOR.steps,
      seconds: seconds * RECORDING_FACTOR.seconds,
    });
    if (!("problem" in run)) return run;
    const { message, file: at = solution.entry, line } = run.problem;
    throw at in files.files
      ? new Fault(message, { file: originOf(at), line })
      : new Fault(`${at}${line ? `:${line}` : ""} of the solution: ${message}`, { file });
  };
  let run = await runOnSolution();
  for (let round = 0; run.attempted.length > 0 && round < MOST_ROUNDS; round++) {
    suite.replaces.push(...run.attempted);
    run = await runOnSolution();
  }
  refuseUnsupported(run, files, originOf);
  const counted = run.outcomes.filter(({ status, steps }) => status !== "skipped" && steps !== undefined);
  suite.tests = counted.map(({ name, assertions, steps = 0 }) => ({ name, asserts: assertions > 0, steps }));
  if (run.stopped || run.outcomes.some(({ status }) => status === "failed"))
    throw await failureOf(solution, suite, run, file);
  if (counted.length === 0)
    throw new Fault("No test in this suite runs. Write one, or take the suite out.", { file });

  const text = Object.values(files.files)
    .map((one) => one.text)
    .join("\n");
  const words = new Set(codeOnly(parse(files.entry, text)).match(/[\p{L}\d_$]+/gu));
  suite.exports = (run.exports?.exported ?? []).filter(
    (name) =>
      name === WHOLE_MODULE ||
      (name === "default" ? /^import\s+(?!type\b)[\w$]+.*["']\./m.test(text) : words.has(name)),
  );
  if (stub !== undefined)
    await noteStub({ ...solution, files: { ...solution.files, [solution.entry]: stub } }, suite);
  return suite;
}

async function noteStub(subject: Subject, suite: SuiteKey): Promise<void> {
  const run = await runSuite(subject, suite, { steps: 100_000 });
  if ("problem" in run) return;
  for (const [at, outcome] of outcomesOf(suite, run).entries())
    if (outcome?.status === "passed") Object.assign(suite.tests[at] ?? {}, { isFree: true });
  const stub = subject.files[subject.entry] ?? "";
  const messages = run.outcomes.flatMap(({ error }) =>
    error?.name === "Error" && error.message.length > 8 && stub.includes(error.message)
      ? [error.message]
      : [],
  );
  suite.stubErrors = [...new Set(messages)];
}

/** Also what stands in a part of the suite that only wrong code would reach. */
function refuseUnsupported(
  run: FileRun,
  { entry, files }: SuiteFiles,
  originOf: (path: string) => string,
): void {
  const refuse = (what: string, path: string, line?: number): never => {
    throw new Fault(
      `The suite uses ${what}, which mazegrade does not support. Write the test without it, or delete the test.`,
      { file: originOf(path), line },
    );
  };
  for (const [path, { text }] of Object.entries(files)) {
    for (const [index, line] of codeOnly(parse(path, text)).split("\n").entries()) {
      const uses = line.matchAll(
        /(?<![\w.$])(?:jest|vi)\.(\w+)\s*[(<]|(?<=\.)to(?:Match|ThrowErrorMatching)\w*Snapshot/g,
      );
      for (const [use, member] of uses)
        if (!member || run.utilities?.includes(member) === false)
          refuse(use.replace(/\s*[(<]$/, ""), path, index + 1);
    }
  }
  if (run.refused[0]) refuse(listOf([...new Set(run.refused)]), entry);
  const refused = run.outcomes.find(({ error }) => error?.name === REFUSED_IMPORT)?.error?.message;
  if (refused !== undefined && Object.values(files).some(({ text }) => text.includes(refused))) {
    const reason = refused.startsWith(".")
      ? `The suite imports "${refused}", which is neither a file beside it nor one of the solutions. Check the path.`
      : `The suite imports "${refused}", which mazegrade does not support. It can import ${listOf(RUNNER_PACKAGES.slice(0, 2))}, assert, util and files of its own.`;
    throw new Fault(reason, { file: originOf(entry) });
  }
}

async function failureOf(
  solution: Subject,
  suite: SuiteKey,
  run: FileRun,
  file: string,
): Promise<FailedTests> {
  const { task } = solution;
  const failed = run.outcomes.filter(({ status }) => status === "failed");
  const leave = (name: string): string =>
    `leave it out with .suite(file, { skip: [${JSON.stringify(name)}] })`;
  if (run.stopped) {
    const { limit, name, wasSwitchedOn } = run.stopped;
    const { steps, seconds } = suiteLimits(task);
    const reason = `The solution of "${task.id}" passes the limit on ${limit}${name && ` in the test "${name}"`}. Give defineTask limits: { steps: ${steps * 10}, seconds: ${seconds * 10} }${name && `, or ${leave(name)}`}.`;
    return new FailedTests(reason, file, wasSwitchedOn ? [name] : []);
  }
  const thrown = run.loadFailures[0]?.thrown;
  const problem = thrown
    ? await explain(solution, { verdict: { kind: "threw", thrown } })
    : (await explainSuite(solution, { ...run, suite })).problem;
  const [first] = failed;
  const lines = [
    `The solution of "${task.id}" does not pass this suite. ${problem.message}`,
    ...(problem.call?.split("\n") ?? []),
    ...factsOf(problem).map(({ label, text }) => `  ${label.padEnd(10)}${text}`),
    first?.wasSwitchedOn
      ? `That test is marked as skipped, and such tests are switched on. Fix it, or ${leave(first.name)}.`
      : "Fix the solution or the test.",
  ];
  return new FailedTests(
    lines.join("\n  "),
    file,
    failed.every(({ wasSwitchedOn }) => wasSwitchedOn) ? failed.map(({ name }) => name) : [],
  );
}
