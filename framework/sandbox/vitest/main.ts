// The sandbox's first code when a student's tests are run: the usual guest, and a stand-in for vitest.
import "./events.ts";
import { defineModule, loadExports } from "../guest/modules.ts";
import { vitest } from "./api.ts";
import { collect } from "./collect.ts";
import { type Reporter, RUNNER_MODULE, type Runner, SWITCH_MODULE, VITEST_MODULE } from "./protocol.ts";
import { runFile } from "./run.ts";

export { start } from "../guest/main.ts";

let active: number | undefined;
const reached: boolean[] = [];

function isOn(mutant: number): boolean {
  reached[mutant] = true;
  return mutant === active;
}

const runner: Runner = {
  run(path: string, reporter: Reporter, mutant?: number, only?: string): Promise<void> {
    active = mutant;
    return runFile(() => collect(() => loadExports(path).ready), reporter, only);
  },
  reached: () => Object.keys(reached).map(Number),
};

function provide(path: string, exports: object): void {
  defineModule(
    path,
    (target) => Object.assign(Object.defineProperty(target, "__esModule", { value: true }), exports),
    "{}",
  );
}

provide(VITEST_MODULE, vitest);
provide(RUNNER_MODULE, runner);
provide(SWITCH_MODULE, { isOn });
