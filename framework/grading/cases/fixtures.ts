import type { Task } from "../../course/task.ts";
import type { Program } from "../../sandbox/protocol.ts";

/** Adds a task's fixtures to its module. They are not enumerable, so no message lists them as the student's. */
export function withFixtures(program: Program, { options }: Task): Program {
  const { entry, modules } = program;
  const module = modules[entry];
  if (!module || !options.fixtures) return program;
  const definitions = Object.entries(options.fixtures).map(([name, source]) => {
    const key = JSON.stringify(name);
    // A bundled class has no name of its own, and takes that of the property it is put under.
    return `Object.defineProperty(module.exports, ${key}, { value: { ${key}: ${source} }[${key}], enumerable: false });`;
  });
  return {
    entry,
    modules: { ...modules, [entry]: { ...module, code: [module.code, ...definitions].join("\n") } },
  };
}
