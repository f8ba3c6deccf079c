import { chai, equals, iterableEquality } from "@vitest/expect";
import { contrast } from "../contrast.ts";
import { describeThrown } from "../guest/errors.ts";
import type { Body, Suite, Test } from "./collect.ts";
import { countInto, expect, startTally, type Tally } from "./expect.ts";
import type { Reporter, TestOutcome } from "./protocol.ts";

/** Thrown by a test that skips itself. */
const SKIP = Symbol("skip");

let finishers: Body[] = [];

export function onTestFinished(body: Body): void {
  finishers.push(body);
}

/** Runs one file's tests in order, by vitest's rules. */
export async function runFile(collect: () => Promise<Suite>, reporter: Reporter, only = ""): Promise<void> {
  let goesOn = true;
  const report = (outcome: TestOutcome): void => {
    goesOn &&= reporter.finished(outcome);
  };

  async function runSuite(suites: Suite[], isSkipped: boolean): Promise<void> {
    const suite = suites.at(-1) as Suite;
    const errors: unknown[] = [];
    const cleanups: Body[] = [];
    const hasWork = !isSkipped && runsAny(suite);
    if (!isSkipped && suite.children.length === 0) errors.push(new Error("There is no test in it."));
    if (hasWork) await attempt(errors, () => setUp(suite.hooks.beforeAll, cleanups));
    for (const child of suite.children) {
      if (!goesOn) return;
      const skips = isSkipped || errors.length > 0 || !isChosen(child, suite);
      const name = nameOf([...suites, child]);
      if ("children" in child) await runSuite([...suites, child], skips);
      else if (!name.toLowerCase().includes(only.toLowerCase())) continue;
      else if (skips) report({ name, status: "skipped", assertions: 0 });
      else {
        reporter.started(name);
        report(await runTest(name, child, suites));
        reporter.started("");
      }
    }
    if (hasWork) await tearDown([...cleanups, ...suite.hooks.afterAll], errors);
    if (errors.length > 0) report(outcomeOf(nameOf(suites), errors, 0));
  }

  try {
    await runSuite([await collect()], false);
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

function isChosen(item: Suite | Test, parent: Suite): boolean {
  return !item.skip && !item.todo && !!item.body && (hasOnly(item) || !parent.children.some(hasOnly));
}

function runsAny(suite: Suite): boolean {
  return suite.children.some((child) => isChosen(child, suite) && (!("children" in child) || runsAny(child)));
}

async function runTest(name: string, test: Test, suites: Suite[]): Promise<TestOutcome> {
  const tally = startTally();
  const errors: unknown[] = [];
  const cleanups: Body[] = [];
  const context = { expect, onTestFinished, task: { name: test.name }, skip };
  countInto(tally);
  finishers = [];
  await attempt(errors, async () => {
    await setUp(
      suites.flatMap(({ hooks }) => hooks.beforeEach),
      cleanups,
      context,
    );
    await test.body?.(context);
    if (tally.promises) await Promise.all(tally.promises);
    checkCount(tally);
  });
  await tearDown([...cleanups, ...suites.flatMap(({ hooks }) => hooks.afterEach)], errors, context);
  await tearDown(finishers, errors, context);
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

/** A hook that sets something up may return a function that clears it away. */
async function setUp(hooks: Body[], cleanups: Body[], context?: object): Promise<void> {
  for (const hook of hooks) {
    const cleanup = await hook(context);
    if (typeof cleanup === "function") cleanups.push(cleanup as Body);
  }
}

async function tearDown(hooks: Body[], errors: unknown[], context?: object): Promise<void> {
  for (const hook of hooks.toReversed()) await attempt(errors, () => hook(context));
}

async function attempt(errors: unknown[], action: () => unknown): Promise<void> {
  try {
    await action();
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
