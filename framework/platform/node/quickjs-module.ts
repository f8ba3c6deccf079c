import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { isMainThread, workerData } from "node:worker_threads";
import { libPath } from "./lib-path.ts";

/** How much a function runs before V8 optimises it. A module keeps the value that it was made under. */
const TIERING_BUDGET = { node20: 1_800_000, wanted: 50_000_000 };

let compiled: WebAssembly.Module | undefined = workerData?.quickjs;

/** QuickJS, compiled once for all threads. A worker gets it as `quickjs` in its data. */
export function quickjsModule(): WebAssembly.Module {
  compiled ??= compile(readFileSync(libPath("quickjs.wasm")));
  return compiled;
}

/** Node 20 optimises code that has already done its work. Holding it back makes a `grade` 7% quicker. */
function compile(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  if (!isMainThread || !process.versions.node.startsWith("20.")) return new WebAssembly.Module(bytes);
  setFlagsFromString(`--wasm-tiering-budget=${TIERING_BUDGET.wanted}`);
  try {
    return new WebAssembly.Module(bytes);
  } finally {
    // Under any flag but the default, V8 refuses the code caches that threads start from.
    setFlagsFromString(`--wasm-tiering-budget=${TIERING_BUDGET.node20}`);
  }
}
