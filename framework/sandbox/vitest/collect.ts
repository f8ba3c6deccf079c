// describe, test and the hooks. They only note what a file declares; run.ts runs it.
import { rowsOf, titleOf } from "./tables.ts";
import { refusals, refuse } from "./unsupported.ts";

export type Body = (...args: unknown[]) => unknown;
type HookName = "beforeAll" | "afterAll" | "beforeEach" | "afterEach";
type Flags = Partial<Record<(typeof FLAGS)[number], boolean>>;

export interface Test extends Flags {
  name: string;
  body?: Body;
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

/** Everything that `load` declares. As in vitest, a suite's body runs after that of the one around it. */
export async function collect(load: Body): Promise<Suite> {
  const file = suiteOf({ name: "", body: load });
  await fill(file);
  current = undefined;
  return file;
}

async function fill(suite: Suite): Promise<void> {
  current = suite;
  await suite.body?.(test);
  for (const child of suite.children) if ("children" in child) await fill(child);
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
    openSuite().children.push(make({ ...flags, ...options, name: title, body: rest.find(isBody) }));
  };
  const table =
    (call: (body: Body, row: unknown, spreads: boolean, context: unknown) => unknown) =>
    (cases: unknown[], ...cells: unknown[]) =>
    (name: unknown, ...rest: unknown[]): void => {
      const rows = rowsOf(cases, cells);
      const spreads = rows.every(Array.isArray);
      rows.forEach((row, index) => {
        const bound = (item: unknown): unknown =>
          isBody(item) ? (context: unknown) => call(item, row, spreads, context) : item;
        declare(titleOf(String(name), row, index), ...rest.map(bound));
      });
    };
  const flagged = (more: Flags): Body => declarer(label, make, { ...flags, ...more });
  for (const flag of FLAGS) Object.defineProperty(declare, flag, { get: () => flagged({ [flag]: true }) });
  return Object.assign(declare, refusals(`${label}.`, ["extend", "shuffle"]), {
    each: table((body, row, spreads) => (spreads ? body(...(row as unknown[])) : body(row))),
    for: table((body, row, _, context) => body(row, context)),
    skipIf: (condition: unknown) => flagged(condition ? { skip: true } : {}),
    runIf: (condition: unknown) => flagged(condition ? {} : { skip: true }),
  });
}

function isBody(value: unknown): value is Body {
  return typeof value === "function";
}

export const describe = declarer("describe", suiteOf);
export const test = declarer("test", (declared) => declared);
