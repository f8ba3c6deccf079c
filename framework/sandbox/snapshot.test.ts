import { expect, test } from "vitest";
import { Snapshot } from "./snapshot.ts";

const HEAP_START = 90_208 + 5 * 1024 * 1024;

test.each([
  ["start", 0, HEAP_START + 4096],
  ["end", HEAP_START, 0],
  ["end, though it is within the memory", HEAP_START, HEAP_START + 8192],
])("a build with something else at the address of the heap's %s is refused", (_, start, end) => {
  const memory = new WebAssembly.Memory({ initial: 100 });
  const words = new Uint32Array(memory.buffer);
  words[(HEAP_START + 4096) / 4 - 1] = 1;
  [words[88_276 / 4], words[86_864 / 4]] = [start, end];
  expect(() => new Snapshot(memory)).toThrow("differently");
  [words[88_276 / 4], words[86_864 / 4]] = [HEAP_START, HEAP_START + 4096];
  expect(() => new Snapshot(memory)).not.toThrow();
});
