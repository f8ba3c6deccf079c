import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { watchFiles, watchSubmission } from "./watch.ts";

it("calls once for each save, however it is made, and never for a swap file", async () => {
  const dir = mkdtempSync(join(tmpdir(), "My Course (2027) é"));
  const at = (path: string) => join(dir, path);
  mkdirSync(at("src"));
  writeFileSync(at("src/a.ts"), "start");
  const seen: string[] = [];
  let swapsSeen = 0;
  const watchers = [
    watchSubmission(dir, () => seen.push(readFileSync(at("src/a.ts"), "utf8"))),
    // It is told of the swap files when the other would be, so there is something to wait for.
    watchFiles(
      () => [at("src/.a.ts.swp")],
      () => swapsSeen++,
    ),
  ];
  onTestFinished(() => {
    for (const watcher of watchers) watcher.close();
    rmSync(dir, { recursive: true });
  });
  const saves: Record<string, (text: string) => void> = {
    "in place": (text) => writeFileSync(at("src/a.ts"), text),
    "by rename": (text) => {
      writeFileSync(at("src/a.ts.tmp"), text);
      renameSync(at("src/a.ts.tmp"), at("src/a.ts"));
    },
    "by delete and create": (text) => {
      rmSync(at("src/a.ts"));
      writeFileSync(at("src/a.ts"), text);
    },
    "with a new src": (text) => {
      rmSync(at("src"), { recursive: true });
      mkdirSync(at("src"));
      writeFileSync(at("src/a.ts"), text);
    },
    "by emptying it and writing later": (text) => {
      writeFileSync(at("src/a.ts"), "");
      setTimeout(() => writeFileSync(at("src/a.ts"), text), 100);
    },
    "in place again": (text) => writeFileSync(at("src/a.ts"), text),
  };
  for (const [name, save] of Object.entries(saves)) {
    save(name);
    await expect.poll(() => seen.at(-1), { timeout: 30_000 }).toBe(name);
    const before = swapsSeen;
    for (const junk of ["src/a.ts~", "src/.#a.ts", "notes.txt", ".a.ts.swp", "src/.a.ts.swp"])
      writeFileSync(at(junk), name);
    await expect.poll(() => swapsSeen, { timeout: 30_000 }).toBeGreaterThan(before);
  }
  expect(seen).toEqual(Object.keys(saves));
});
