// Hint: H opens the help and L lists the tasks, so pick other letters. Tab, Enter, Escape and F5 are taken
// too.
import * as Right from "../../src/bindKey.ts";

export const bindKey: typeof Right.bindKey = (code) =>
  code === "KeyH" ? "drink" : code === "KeyQ" ? null : Right.bindKey(code);
