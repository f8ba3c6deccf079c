import { chai, equals, iterableEquality } from "@vitest/expect";
import { contrast } from "../contrast.ts";
import { describeThrown } from "../guest/errors.ts";
import { drop, program, waitFor } from "../guest/event-loop.ts";
import { steps } from "../guest/modules.ts";
import type { Body, Suite, Test } from "./collect.ts";
import { dialect } from "./dialect.ts";
import { countInto, expect, startTally, type Tally } from "./expect.ts";
import type { Reporter, RunOptions, ShownCall, TestOutcome } from "./protocol.ts";
import { beginTest } from "./suite.ts";

/** Thrown by a test that skips itself. */
const SKIP = Symbol("skip");

let finishers: Body[] = [];

export function onTestFinished(body: Body): void {
  finishers.push(body);
}

/** Runs one file's tests in order, by vitest's rules. In a teacher's suite, those marked `skip` or left by `only` run too. */
export function runFile(
  collect: () => Suite,
  reporter: Reporter,
  { only = "", suite: options }: RunOptions,
): void {
  let goesOn = true;
  let started = 0;
  const report = (outcome: TestOutcome): void => {
    goesOn &&= reporter.finished(outcome);
  };
  const isChosen = (item: Suite | Test, parent: Suite): boolean =>
    !item.todo &&
    !!item.body &&
    (!!options || (!item.skip && (hasOnly(item) || !parent.children.some(hasOnly))));
  const runsAny = (suite: Suite): boolean =>
    suite.children.some((child) => isChosen(child, suite) && (!("children" in child) || runsAny(child)));

  function runOne(name: string, test: Test, suites: Suite[]): void {
    const tally = startTally();
    const wasSwitchedOn = [...suites, test].some(({ skip }) => skip);
    reporter.started(name, wasSwitchedOn);
    const callMade = options && beginTest(started++, tally, options, reporter);
    let call: ShownCall | undefined;
    const outcome = runTest(name, test, suites, tally, () => {
      call = callMade?.();
    });
    report(options ? { ...outcome, call, steps: steps.used, wasSwitchedOn } : outcome);
    reporter.started("");
  }

  function runSuite(suites: Suite[], isSkipped: boolean): void {
    const suite = suites.at(-1) as Suite;
    const errors: unknown[] = [];
    const cleanups: Body[] = [];
    const hasWork = !isSkipped && runsAny(suite);
    const mayBeEmpty = options && suites.length > 1;
    if (!isSkipped && !mayBeEmpty && suite.children.length === 0)
      errors.push(new Error("There is no test in it."));
    if (hasWork) attempt(errors, () => setUp(suite.hooks.beforeAll, cleanups));
    for (const child of suite.children) {
      if (!goesOn) return;
      const skips = isSkipped || errors.length > 0 || !isChosen(child, suite);
      const name = nameOf([...suites, child]);
      if ("children" in child) runSuite([...suites, child], skips);
      else if (!name.toLowerCase().includes(only.toLowerCase())) continue;
      else if (skips || options?.skip.some((one) => one === name || one === child.name))
        report({ name, status: "skipped", assertions: 0 });
      else runOne(name, child, suites);
    }
    if (hasWork) tearDown([...cleanups, ...suite.hooks.afterAll], errors);
    if (errors.length > 0) report(outcomeOf(nameOf(suites), errors, 0));
  }

  try {
    runSuite([collect()], false);
  } catch (error) {
    report(outcomeOf("", [error], 0));
  }
}

function nameOf(path: Test[]): string {
  return path
    .slice(1)
    .map(({ name }) => name)
    .join(" > ");
}

function hasOnly(item: Suite | Test): boolean {
  return item.only === true || ("children" in item && item.children.some(hasOnly));
}

/** @param onFailure is called before any hook tidies up. */
function runTest(
  name: string,
  test: Test,
  suites: Suite[],
  tally: Tally,
  onFailure: () => void,
): TestOutcome {
  const errors: unknown[] = [];
  const cleanups: Body[] = [];
  const context = { expect, onTestFinished, task: { name: test.name }, skip };
  countInto(tally);
  finishers = [];
  attempt(errors, () => {
    setUp(
      suites.flatMap(({ hooks }) => hooks.beforeEach),
      cleanups,
      context,
    );
    finish(test.body as Body, context, test.timeout);
    if (tally.promises) waitFor(Promise.all(tally.promises), dialect.timeout);
    checkCount(tally);
  });
  if (errors.length > 0) onFailure();
  tearDown([...cleanups, ...suites.flatMap(({ hooks }) => hooks.afterEach)], errors, context);
  tearDown(finishers, errors, context);
  if (errors.includes(SKIP)) return { name, status: "skipped", assertions: 0 };
  errors.unshift(...(tally.result?.errors ?? []).map((soft) => Object.assign(new Error(), soft)));
  if (!test.fails) return outcomeOf(name, errors, tally.assertions);
  return outcomeOf(
    name,
    errors.length > 0 ? [] : [new Error("It is marked to fail, and passed.")],
    tally.assertions,
  );
}

function skip(condition: unknown = true): void {
  if (condition !== false) throw SKIP;
}

function checkCount({ wanted, expectations }: Tally): void {
  if (wanted === undefined || (wanted === "some" ? expectations > 0 : expectations === wanted)) return;
  chai.assert.fail(`expected ${wanted} assertions, but got ${expectations}`);
}

/** Runs a test or a hook to its end: until its promise settles, or in jest until it calls `done`. */
function finish(body: Body, context: object | undefined, timeout = 0): unknown {
  const limit = Math.max(timeout, dialect.timeout);
  if (!dialect.isJest || !takesDone(body)) return waitFor(body(context), limit);
  // An `expect` that fails in a promise's callback keeps `done` from being called, and is the real cause.
  program.mindsRejections = true;
  try {
    const ending = new Promise<void>((resolve, reject) => {
      const done = (error?: unknown): void => (error ? reject(error) : resolve());
      drop(body(Object.assign(done, { fail: reject })));
    });
    return waitFor(ending, limit);
  } finally {
    program.mindsRejections = false;
  }
}

/** A file that imports nothing may be vitest's after all, whose parameter is an object. */
function takesDone(body: Body): boolean {
  const [, name] =
    body.length > 0 ? (/^(?:async\s*)?(?:function[\s\w$]*)?\(?\s*([\w$]+)/.exec(`${body}`) ?? []) : [];
  return (
    name !== undefined && !new RegExp(`\\b${name}\\.(expect|task|skip|onTestFinished)\\b`).test(`${body}`)
  );
}

/** A hook that sets something up may return a function that clears it away. */
function setUp(hooks: Body[], cleanups: Body[], context?: object): void {
  for (const hook of hooks) {
    const cleanup = finish(hook, context);
    if (typeof cleanup === "function" && !dialect.isJest) cleanups.push(cleanup as Body);
  }
}

function tearDown(hooks: Body[], errors: unknown[], context?: object): void {
  for (const hook of hooks.toReversed()) attempt(errors, () => finish(hook, context));
}

function attempt(errors: unknown[], action: () => unknown): void {
  try {
    action();
  } catch (error) {
    errors.push(error);
  }
}

function outcomeOf(name: string, errors: unknown[], assertions: number): TestOutcome {
  if (errors.length === 0) return { name, status: "passed", assertions };
  const { showDiff, operator, expected, actual } = Object(errors[0]);
  const isComparison = showDiff && /^(deep)?strictEqual$/i.test(operator);
  const values = isComparison && contrast(actual, expected, (a, b) => equals(a, b, [iterableEquality]));
  return { name, status: "failed", assertions, error: { ...describeThrown(errors[0]), ...values } };
}
