import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test.each([
  ["ends the process afterwards", "", "written", "SIGINT"],
  [
    "is left to a command that waits for it",
    'process.once("SIGINT", () => setTimeout(console.log, 50, "closed"));',
    "written\nclosed",
    null,
  ],
])("Ctrl+C during a write %s", (_, listen, printed, signal) => {
  const script = `import { uninterrupted } from ${JSON.stringify(new URL("interrupt.ts", import.meta.url))};
    ${listen}
    uninterrupted(() => { process.kill(process.pid, "SIGINT"); console.log("written"); });`;
  const ended = spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script]);
  expect([`${ended.stdout}`.trim(), ended.signal]).toEqual([printed, signal]);
});
