// describe, test and the hooks. They only note what a file declares; run.ts runs it.
import { waitFor } from "../guest/event-loop.ts";
import { dialect } from "./dialect.ts";
import { rowsOf, titleOf } from "./tables.ts";
import { refusals, refuse } from "./unsupported.ts";

export type Body = (...args: unknown[]) => unknown;
type HookName = "beforeAll" | "afterAll" | "beforeEach" | "afterEach";
type Flags = Partial<Record<(typeof FLAGS)[number], boolean>>;

export interface Test extends Flags {
  name: string;
  body?: Body;
  timeout?: number;
}

export interface Suite extends Test {
  children: (Suite | Test)[];
  hooks: Record<HookName, Body[]>;
}

const FLAGS = ["skip", "only", "todo", "fails", "concurrent", "sequential"] as const;

let current: Suite | undefined;

function suiteOf(declared: Test): Suite {
  return { ...declared, children: [], hooks: { beforeAll: [], afterAll: [], beforeEach: [], afterEach: [] } };
}

function openSuite(): Suite {
  if (current) return current;
  throw new Error("A test cannot declare tests or hooks. Move this out, into a describe.");
}

/** Everything that `load` declares. In vitest a suite's body runs after that of the one around it, and in jest at once. */
export function collect(load: Body): Suite {
  const file = suiteOf({ name: "", body: load });
  fill(file);
  current = undefined;
  return file;
}

function fill(suite: Suite): void {
  const outer = current;
  current = suite;
  const result = suite.body?.(test);
  if (result instanceof Promise) waitFor(result);
  for (const child of dialect.isJest ? [] : suite.children) if ("children" in child) fill(child);
  current = outer;
}

export function hook(name: HookName): (body: Body) => void {
  return (body) => void openSuite().hooks[name].push(body);
}

/** `describe` or `test`, with all that can be chained to it. */
function declarer(label: string, make: (declared: Test) => Test, flags: Flags = {}): Body {
  const declare = (name: unknown, ...rest: unknown[]): void => {
    const options = rest.find((item) => typeof item === "object") ?? {};
    for (const option of ["retry", "repeats", "shuffle"])
      if (option in options) refuse(`the option ${option}`);
    const title = typeof name === "function" ? name.name : String(name);
    const timeout = rest.find((item) => typeof item === "number");
    const declared = make({ timeout, ...flags, ...options, name: title, body: rest.find(isBody) });
    openSuite().children.push(declared);
    if (dialect.isJest && "children" in declared) fill(declared as Suite);
  };
  const table =
    (call: (body: Body, row: unknown, spreads: boolean, context: unknown) => unknown) =>
    (cases: unknown[], ...cells: unknown[]) =>
    (name: unknown, ...rest: unknown[]): void => {
      const rows = rowsOf(cases, cells);
      const spreads = rows.every(Array.isArray);
      const withRow = (body: Body, row: unknown): Body => {
        const values = spreads ? (row as unknown[]) : [row];
        // In jest, a parameter beyond the row's is `done`.
        const takesDone = dialect.isJest && label === "test" && body.length > values.length;
        if (takesDone) return (done: unknown) => body(...values, done);
        return (...context: unknown[]) => call(body, row, spreads, context[0]);
      };
      rows.forEach((row, index) => {
        const bound = (item: unknown): unknown => (isBody(item) ? withRow(item, row) : item);
        declare(titleOf(String(name), row, index), ...rest.map(bound));
      });
    };
  const flagged = (more: Flags): Body => declarer(label, make, { ...flags, ...more });
  for (const flag of FLAGS) Object.defineProperty(declare, flag, { get: () => flagged({ [flag]: true }) });
  Object.defineProperty(declare, "failing", { get: () => flagged({ fails: true }) });
  return Object.assign(declare, refusals(`${label}.`, ["extend", "shuffle"]), {
    each: table((body, row, spreads) => (spreads ? body(...(row as unknown[])) : body(row))),
    for: table((body, row, _, context) => body(row, context)),
    // Unlike `skip`, these hold in a teacher's suite too.
    skipIf: (condition: unknown) => flagged(condition ? { todo: true } : {}),
    runIf: (condition: unknown) => flagged(condition ? {} : { todo: true }),
  });
}

function isBody(value: unknown): value is Body {
  return typeof value === "function";
}

export const describe = declarer("describe", suiteOf);
export const test = declarer("test", (declared) => declared);
