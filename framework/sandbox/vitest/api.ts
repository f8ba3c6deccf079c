import { chai } from "@vitest/expect";
import * as spy from "@vitest/spy";
import { forgetModules } from "../guest/modules.ts";
import { describe, hook, test } from "./collect.ts";
import { expect } from "./expect.ts";
import { onTestFinished } from "./run.ts";
import { refusals, refuse } from "./unsupported.ts";

function chained(action: () => void): () => object {
  return () => {
    action();
    return vi;
  };
}

const utilities = {
  fn: spy.fn,
  spyOn: spy.spyOn,
  isMockFunction: spy.isMockFunction,
  mocked: (value: unknown): unknown => value,
  clearAllMocks: chained(spy.clearAllMocks),
  resetAllMocks: chained(spy.resetAllMocks),
  restoreAllMocks: chained(spy.restoreAllMocks),
  resetModules: chained(forgetModules),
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
