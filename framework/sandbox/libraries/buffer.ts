// The slash names the package that copies this module of Node's.
import { Buffer } from "buffer/";
import type { Install } from "./library.ts";

export const install: Install = ({ provideBuiltIn }) => {
  provideBuiltIn("buffer", { Buffer });
  Object.assign(globalThis, { Buffer });
};
