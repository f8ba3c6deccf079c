import { accessSync, constants, existsSync, lstatSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Fault, messageOf } from "../base/fault.ts";
import { writeAtomically } from "../platform/node/write-file.ts";

/** Writes one of a student's files whole or not at all. `null` deletes it. */
export function writeSource(dir: string, path: string, text: string | null): void {
  let file = realpathSync(dir);
  for (const name of path.split("/")) {
    file = join(file, name);
    // A link may lead out of the folder.
    if (lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink())
      throw new Fault(
        `${name} is a link, and the page does not write through one. Use another editor for it.`,
      );
  }
  try {
    if (existsSync(file)) accessSync(file, constants.W_OK);
    if (text === null) rmSync(file);
    else writeAtomically(file, text);
  } catch (error) {
    throw new Fault(
      `${path} cannot be written. See that it is not read-only, that no other program has it open, and that the disk has room. (${messageOf(error)})`,
    );
  }
}
