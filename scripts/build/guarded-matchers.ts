import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";

const STATE_FILE = fileURLToPath(new URL("../../framework/sandbox/vitest/matcher-state.ts", import.meta.url));

/** Each with how often it is found in the pinned version. */
const PATCHES: [RegExp, string, number][] = [
  // On globalThis, the code under test could add a tester that finds all things equal.
  [/\bglobalThis\b/g, "matcherState", 14],
  // Any object with such a method would equal whatever it was compared with.
  [/"asymmetricMatch" in obj &&/g, "obj instanceof AsymmetricMatcher &&", 1],
];

/** Keeps the code under test from steering vitest's matchers. */
export const guardedMatchers: Plugin = {
  name: "guarded-matchers",
  setup(bundler) {
    bundler.onLoad({ filter: /@vitest[\\/]expect[\\/]dist[\\/]index\.js$/ }, ({ path }) => {
      let code = readFileSync(path, "utf8");
      for (const [pattern, replacement, times] of PATCHES) {
        const found = code.match(pattern)?.length ?? 0;
        if (found !== times)
          throw new Error(
            `The patch of @vitest/expect found ${pattern} ${found} times, and not ${times}. Fit it to this version.`,
          );
        code = code.replace(pattern, replacement);
      }
      return { contents: `import { matcherState } from ${JSON.stringify(STATE_FILE)};\n${code}` };
    });
  },
};
