// The sandbox's first code when tests are run: the usual guest, and a stand-in for vitest.
import "./events.ts";
import { loadFailures } from "../guest/load-guard.ts";
import { defineModule, loadExports } from "../guest/modules.ts";
import { UTILITY_NAMES, vitest } from "./api.ts";
import { attempted } from "./built-in-lock.ts";
import { collect } from "./collect.ts";
import { RUNNER_MODULE, type Runner, type RunSummary, SWITCH_MODULE, VITEST_MODULE } from "./protocol.ts";
import { runFile } from "./run.ts";
import { prepareSuite } from "./suite.ts";
import { refused } from "./unsupported.ts";

export { start } from "../guest/main.ts";

let active: number | undefined;
const reached: boolean[] = [];

function isOn(mutant: number): boolean {
  reached[mutant] = true;
  return mutant === active;
}

let exported: RunSummary["exports"];

const runner: Runner = {
  run(path, reporter, { mutant, only, suite }) {
    active = mutant;
    if (suite) exported = prepareSuite(suite);
    runFile(() => collect(() => loadExports(path).ready), reporter, { only, suite });
  },
  summary: () => ({
    reached: Object.keys(reached).map(Number),
    exports: exported,
    loadFailures,
    attempted,
    refused,
  }),
  utilities: UTILITY_NAMES,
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
