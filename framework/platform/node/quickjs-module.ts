import { readFileSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { libPath } from "./lib-path.ts";
import { setFlags } from "./v8-flags.ts";

let compiled: WebAssembly.Module | undefined = workerData?.quickjs;

/** QuickJS, compiled once for all threads. A worker gets it as `quickjs` in its data. */
export function quickjsModule(): WebAssembly.Module {
  if (compiled) return compiled;
  // A module keeps the budget that it was made under.
  setFlags("tuned");
  compiled = new WebAssembly.Module(readFileSync(libPath("quickjs.wasm")));
  setFlags("default");
  return compiled;
}
