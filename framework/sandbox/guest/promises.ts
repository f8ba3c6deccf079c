import { ask } from "./host.ts";

const settlements = new Map<unknown, () => [unknown]>();

export function watch(promise: unknown): void {
  Promise.resolve(promise).then(
    (value) => settlements.set(promise, () => [value]),
    (reason: unknown) =>
      settlements.set(promise, () => {
        throw reason;
      }),
  );
}

/** Once the pending jobs have run, a watched promise gives `[value]`, throws, or gives nothing. */
export function settlementOf(promise: unknown): [unknown] | undefined {
  return settlements.get(promise)?.();
}

/** Stands for an `await` outside any function, since a file is loaded in one go. */
export function waitFor(promise: unknown): unknown {
  watch(promise);
  ask(["run-jobs"]);
  const settled = settlementOf(promise);
  if (!settled) throw new Error("A promise never settled.");
  return settled[0];
}
