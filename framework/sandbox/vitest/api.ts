import { chai } from "@vitest/expect";
import * as spy from "@vitest/spy";
import { forgetModules } from "../guest/modules.ts";
import { describe, hook, test } from "./collect.ts";
import { expect } from "./expect.ts";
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
  // Timers cannot be faked here, so a hook that tidies them up has nothing to do.
  useRealTimers: chained(() => undefined),
  clearAllTimers: chained(() => undefined),
  isFakeTimers: (): boolean => false,
};

const vi: object = new Proxy(utilities, {
  get: (known, name) =>
    // A hook may return `vi`, and is awaited.
    name in known || typeof name === "symbol" || name === "then"
      ? Reflect.get(known, name)
      : refuse(`vi.${name}`),
});

/** What `import ... from "vitest"` gives. */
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
