import { chai } from "@vitest/expect";
import * as spy from "@vitest/spy";
import { forgetModules } from "../guest/modules.ts";
import { describe, hook, test } from "./collect.ts";
import { dialect } from "./dialect.ts";
import { expect } from "./expect.ts";
import { FAKE_TIMERS } from "./fake-timers.ts";
import { onTestFinished } from "./run.ts";
import { refusals, refuse } from "./unsupported.ts";

function chained<Args extends unknown[]>(action: (...args: Args) => void): (...args: Args) => object {
  return (...args) => {
    action(...args);
    return vi;
  };
}

/** Replaces members of `owner`, and can put them all back. */
function stubsOn(owner: () => object): { stub(name: string, value: unknown): void; unstubAll(): void } {
  const originals = new Map<string, PropertyDescriptor | undefined>();
  return {
    stub(name, value) {
      if (!originals.has(name)) originals.set(name, Object.getOwnPropertyDescriptor(owner(), name));
      Object.defineProperty(owner(), name, { value, writable: true, configurable: true, enumerable: true });
    },
    unstubAll() {
      for (const [name, original] of originals) {
        if (original) Object.defineProperty(owner(), name, original);
        else Reflect.deleteProperty(owner(), name);
      }
      originals.clear();
    },
  };
}

const globals = stubsOn(() => globalThis);
const variables = stubsOn(() => process.env);

const utilities = {
  fn: spy.fn,
  spyOn: spy.spyOn,
  isMockFunction: spy.isMockFunction,
  mocked: (value: unknown): unknown => value,
  clearAllMocks: chained(spy.clearAllMocks),
  resetAllMocks: chained(spy.resetAllMocks),
  restoreAllMocks: chained(spy.restoreAllMocks),
  resetModules: chained(forgetModules),
  stubGlobal: chained(globals.stub),
  unstubAllGlobals: chained(globals.unstubAll),
  stubEnv: chained(variables.stub),
  unstubAllEnvs: chained(variables.unstubAll),
  ...FAKE_TIMERS,
  setTimeout: chained(allow),
  setConfig: chained(({ testTimeout = 0 }: { testTimeout?: number }) => allow(testTimeout)),
};

function allow(milliseconds: number): void {
  dialect.timeout = Math.max(dialect.timeout, milliseconds);
}

/** jest's mocks forget what they were made with when they are reset, and vitest's go back to it. */
const jestUtilities = {
  ...utilities,
  fn: (body?: Parameters<typeof spy.fn>[0]) => (body ? spy.fn().mockImplementation(body as never) : spy.fn()),
};

function refusingOthers(label: string, members: object): object {
  return new Proxy(members, {
    get: (known, name) =>
      // A hook may return it, and is awaited.
      name in known || typeof name === "symbol" || name === "then"
        ? Reflect.get(known, name)
        : refuse(`${label}.${name}`),
  });
}

const vi = refusingOthers("vi", utilities);

export const UTILITY_NAMES = Object.keys(utilities);

/** What `import ... from "vitest"` gives, with what jest adds. */
export const vitest = {
  describe,
  suite: describe,
  test,
  it: test,
  beforeAll: hook("beforeAll"),
  afterAll: hook("afterAll"),
  beforeEach: hook("beforeEach"),
  afterEach: hook("afterEach"),
  onTestFinished,
  expect,
  assert: chai.assert,
  vi,
  vitest: vi,
  jest: refusingOthers("jest", jestUtilities),
  ...aliases("x", "skip"),
  ...aliases("f", "only"),
  fail: chai.assert.fail,
  ...refusals("", [
    "aroundAll",
    "aroundEach",
    "assertType",
    "bench",
    "expectTypeOf",
    "inject",
    "onTestFailed",
    "should",
  ]),
};

function aliases(prefix: string, flag: string): Record<string, unknown> {
  const entries = Object.entries({ describe, test, it: test });
  return Object.fromEntries(entries.map(([name, declare]) => [prefix + name, Reflect.get(declare, flag)]));
}
