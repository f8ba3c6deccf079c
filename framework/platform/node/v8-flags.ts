// Node 20 optimises much code that has already done its work. Holding it back saves an eighth of the processor time.
import { setFlagsFromString } from "node:v8";

/** How much a function runs before V8 optimises it. Later versions of V8 have other flags. */
const BUDGETS = {
  default: "--interrupt-budget=67584 --wasm-tiering-budget=1800000",
  raised: "--interrupt-budget=1000000 --wasm-tiering-budget=400000000",
};

/** For all threads. V8 takes a code cache, Node's own too, only under the flags that it was made under. */
export function setBudgets(budgets: keyof typeof BUDGETS): void {
  if (process.versions.node.startsWith("20.")) setFlagsFromString(BUDGETS[budgets]);
}
