// vitest's own matchers, put together as vitest does it.

import {
  ASYMMETRIC_MATCHERS_OBJECT,
  addCustomEqualityTesters,
  ChaiStyleAssertions,
  chai,
  customMatchers,
  type ExpectStatic,
  GLOBAL_EXPECT,
  getState,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
} from "@vitest/expect";
import { dialect } from "./dialect.ts";
import { matcherState } from "./matcher-state.ts";
import { refusals } from "./unsupported.ts";

/** What the matchers note about the test that is running. The first three are theirs to fill. */
export interface Tally {
  type: "test";
  promises?: Promise<unknown>[];
  result?: { errors?: unknown[] };
  /** Calls of `expect`, and matchers that ran. */
  expectations: number;
  assertions: number;
  /** From `expect.assertions` and `expect.hasAssertions`. */
  wanted?: number | "some";
  /** What the latest `expect` was given, and the matcher that followed, if it is one that feedback can word. */
  latest?: { subject: unknown; matcher?: "equals" | "throws"; expected?: unknown };
  /** Hears of each such matcher, once it has run. */
  onMatched?(passed: boolean): void;
}

type Matcher = (...args: unknown[]) => unknown;
type Bound = { withTest(test: Tally): Bound; withContext(flags: object): Bound };

let tally = startTally();

export function startTally(): Tally {
  return { type: "test", expectations: 0, assertions: 0 };
}

export function countInto(next: Tally): void {
  tally = next;
}

function counted(matcher: Matcher): Matcher {
  return function (this: unknown, ...args: unknown[]): unknown {
    tally.assertions++;
    return matcher.apply(this, args);
  };
}

function expectValue(value: unknown, message?: string): Bound {
  tally.expectations++;
  tally.latest = { subject: value };
  return (chai.expect(value, message) as unknown as Bound).withTest(tally);
}

function extend(matchers: Record<string, Matcher>): void {
  const entries = Object.entries(matchers).map(([name, matcher]) => [name, counted(matcher)]);
  (chai.expect as unknown as { extend: Matcher }).extend(expect, Object.fromEntries(entries));
}

for (const plugin of [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers])
  chai.use(plugin);

const matchers = chai.Assertion.prototype as unknown as Record<string, Matcher>;

// A misspelt `.to.be.ture` must fail. chai's own proxies see to that at the price of most of an assertion's time;
// this one stands behind the matchers, and is reached only by a name that none of them has.
chai.config.useProxy = false;
const UNKNOWN_MATCHERS: ProxyHandler<object> = {
  get(known, name, assertion) {
    const isProbe =
      typeof name === "symbol" || name === "__flags" || chai.config.proxyExcludedKeys.includes(name);
    if (isProbe || name in known || assertion === matchers) return Reflect.get(known, name, assertion);
    throw new Error(`expect has nothing named ${name}. Check its spelling.`);
  },
};
Object.setPrototypeOf(matchers, new Proxy({}, UNKNOWN_MATCHERS));

function noted(
  name: string,
  kind: "equals" | "throws",
  adapt = (expected: unknown): unknown => expected,
): void {
  const matcher = matchers[name] as Matcher;
  matchers[name] = function (this: object, expected: unknown): unknown {
    const { latest } = tally;
    if (latest && !chai.util.flag(this, "negate")) Object.assign(latest, { matcher: kind, expected });
    let passed = false;
    try {
      const result = matcher.call(this, adapt(expected));
      passed = true;
      return result;
    } finally {
      tally.latest = latest;
      tally.onMatched?.(passed);
    }
  };
}

/** Of an error that is expected, jest compares only the message. */
function asJestMeansIt(expected: unknown): unknown {
  if (!dialect.isJest) return expected;
  if (!(expected instanceof Error)) return expected === "" ? undefined : expected;
  return new RegExp(`^${expected.message.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}$`);
}

for (const name of ["toBe", "toEqual", "toStrictEqual"]) noted(name, "equals");
for (const name of ["toThrow", "toThrowError"]) noted(name, "throws", asJestMeansIt);
addCustomEqualityTesters([
  (a, b) =>
    dialect.isJest && a instanceof Error && b instanceof Error ? a.message === b.message : undefined,
]);

matchers.assert = counted(matchers.assert as Matcher);
Object.assign(
  matchers,
  refusals("", [
    "toMatchSnapshot",
    "toMatchInlineSnapshot",
    "toMatchFileSnapshot",
    "toThrowErrorMatchingSnapshot",
    "toThrowErrorMatchingInlineSnapshot",
  ]),
);

export const expect: ExpectStatic = Object.assign(
  expectValue,
  chai.expect,
  Reflect.get(matcherState, ASYMMETRIC_MATCHERS_OBJECT),
  refusals("expect.", ["poll", "addSnapshotSerializer"]),
  {
    extend,
    assert: chai.assert,
    addEqualityTesters: addCustomEqualityTesters,
    getState: () => getState(expect),
    soft: (value: unknown, message?: string) => expectValue(value, message).withContext({ soft: true }),
    unreachable: (message = "this") => chai.assert.fail(`expected ${message} not to be reached`),
    assertions(wanted: number): void {
      tally.wanted = wanted;
    },
    hasAssertions(): void {
      tally.wanted = "some";
    },
  },
);

Reflect.set(matcherState, GLOBAL_EXPECT, expect);
setState({ assertionCalls: 0 }, expect);
extend(customMatchers as Record<string, Matcher>);
