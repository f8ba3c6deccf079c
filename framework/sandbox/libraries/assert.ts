// The slashes name the packages that copy these modules of Node's.
// @ts-expect-error It has no types.
import assert from "assert/";
// @ts-expect-error Nor has this.
import util from "util/";
import type { Install } from "./library.ts";

export const install: Install = ({ provideBuiltIn }) => {
  provideBuiltIn("assert", assert);
  provideBuiltIn("assert/strict", assert.strict);
  provideBuiltIn("util", util);
};
