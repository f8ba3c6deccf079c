// Node 20 optimises much code that has already done its work, and collects garbage often while its heaps are small.
// Each costs about a tenth of a `grade`. Later versions of V8 have other flags.
import { setFlagsFromString } from "node:v8";

/** The budgets say how much a function runs before it is optimised. */
const FLAGS = {
  default: "--interrupt-budget=67584 --wasm-tiering-budget=1800000 --semi-space-growth-factor=2",
  tuned: "--interrupt-budget=1000000 --wasm-tiering-budget=400000000 --semi-space-growth-factor=32",
};

/** For all threads. V8 takes a code cache, Node's own too, only under the flags that it was made under. */
export function setFlags(flags: keyof typeof FLAGS): void {
  if (process.versions.node.startsWith("20.")) setFlagsFromString(FLAGS[flags]);
}
