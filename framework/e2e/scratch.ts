import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives all test files one folder outside the checkout, with a name that trips up careless quoting. */
export function setup(): () => void {
  const scratch = mkdtempSync(join(tmpdir(), "My Course (2027) é "));
  process.env.MAZEGRADE_SCRATCH = scratch;
  return () => rmSync(scratch, { recursive: true, force: true });
}
