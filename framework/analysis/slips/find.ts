import type { Note } from "../../report/report.ts";
import type { TypedFiles } from "../project.ts";

export function findSlip(_typed: TypedFiles, _entry: string): Note | undefined {
  return undefined;
}
