// Run before the tests: installs Chromium where that is possible, and otherwise says what will be skipped.
import { spawnSync } from "node:child_process";
import { findChromium, lacksBrowser } from "../framework/e2e/browser.ts";

function aptGet(...args: string[]): void {
  spawnSync("apt-get", ["-qq", ...args], {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

try {
  if (!findChromium() && process.getuid?.() === 0) {
    console.log("Installing Chromium for the browser tests.");
    aptGet("update");
    aptGet("install", "-y", "--no-install-recommends", "chromium", "fonts-liberation");
  }
  lacksBrowser("every test that plays the game in a browser");
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
