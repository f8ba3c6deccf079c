import type { Switched } from "../../../analysis/mutation/switched.ts";
import type { Module, Program } from "../../../sandbox/protocol.ts";
import { RUNNER_MODULE, SWITCH_MODULE, VITEST_MODULE } from "../../../sandbox/vitest/protocol.ts";

/** The student's test files and all that they import, as one program that can import vitest. */
export function testProgram(linked: readonly Program[]): Program {
  const modules: Record<string, Module> = {};
  for (const [path, { code, imports }] of linked.flatMap((program) => Object.entries(program.modules))) {
    const isTestFile = linked.some(({ entry }) => entry === path);
    modules[path] = {
      // A test file may await at its top level. No line is added, so that stack traces stay true.
      code: isTestFile ? `exports.ready = (async () => {${code}\n})();` : code,
      imports: { ...imports, vitest: VITEST_MODULE },
    };
  }
  return { entry: RUNNER_MODULE, modules };
}

/** A test program in which the runner chooses the mutant. */
export function withAllMutants(program: Program, switched: Switched): Program {
  return withSwitch(program, switched, `require("${SWITCH_MODULE}").isOn`);
}

/** A task's program, with one mutant on for good. */
export function withMutant(program: Program, switched: Switched, mutant: number): Program {
  return withSwitch(program, switched, `(mutant) => mutant === ${mutant}`);
}

function withSwitch({ entry, modules }: Program, { code }: Switched, isOn: string): Program {
  const replaced = Object.entries(modules).map(([path, module]) => [
    path,
    code[path] === undefined
      ? module
      : {
          code: `"use strict";const __isOn = ${isOn};${code[path]}`,
          imports: { ...module.imports, [SWITCH_MODULE]: SWITCH_MODULE },
        },
  ]);
  return { entry, modules: Object.fromEntries(replaced) };
}
