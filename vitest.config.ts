import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { mazegrade: fileURLToPath(new URL("framework/index.ts", import.meta.url)) } },
  test: {
    include: ["{framework,graders,scripts}/**/*.test.ts"],
    exclude: ["framework/e2e/release-1/**"],
    globalSetup: "framework/e2e/scratch.ts",
    // Tests wait on state, never on time; these only end a test that hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Otherwise each file loads the compiler anew.
    isolate: false,
    // More than the cores, since many tests wait for a command or a browser.
    maxWorkers: availableParallelism() + 1,
  },
});
