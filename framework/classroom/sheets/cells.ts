// The cells that a roster and marks.csv have in common.

import { Fault } from "../../base/fault.ts";
import { clip } from "../../base/words.ts";
import type { Report, RowReport, TaskReport } from "../../report/report.ts";
import { numberIn, type Table, type TableRow, textIn } from "./table.ts";

export interface Range {
  least: number;
  most: number;
  isWhole?: boolean;
}

const NOTHING = /^(|-+|–|—|n\/?a|#n\/a|none|null)$/i;

/** The marks that a rubric's row, or a task, can be given. */
export function rangeOf(line: RowReport | TaskReport, { maxScore }: Report): Range {
  return "kind" in line && line.kind === "penalty"
    ? { least: -maxScore, most: 0 }
    : { least: 0, most: line.maxScore };
}

export function valueIn(cell?: string): string | undefined {
  return NOTHING.test(textIn(cell)) ? undefined : textIn(cell);
}

/** Nothing for an empty cell. For one that is out of range, or no number, it gives what to write. */
export function numberWithin(
  cell: string | undefined,
  { least, most, isWhole }: Range,
): number | string | undefined {
  const value = valueIn(cell);
  if (value === undefined) return undefined;
  const found = numberIn(value);
  if (found >= least && found <= most && (!isWhole || Number.isInteger(found))) return found;
  return `Write a ${isWhole ? "whole " : ""}number from ${least} to ${most}, or nothing.`;
}

export function numberAt(
  { file, header }: Table,
  { cells, line }: TableRow,
  column: number | undefined,
  range: Range,
): number | undefined {
  if (column === undefined) return undefined;
  const found = numberWithin(cells[column], range);
  if (typeof found !== "string") return found;
  throw new Fault(`${header.cells[column]} is "${clip(textIn(cells[column]), 40)}". ${found}`, {
    file,
    line,
  });
}

export function refuseOverflow({ file, header }: Table, { cells, line }: TableRow): void {
  if (cells.slice(header.cells.length).some(Boolean))
    throw new Fault(
      'This row has more cells than the header. Put "quotes" round a value with a comma in it.',
      { file, line },
    );
}

/** A spreadsheet shows a long number as 2.02712E+11, and saves it so. */
export function isRoundedId(id = ""): boolean {
  return /^\d([.,]\d+)?E\+\d+$/i.test(id);
}

export function aboutRoundedId(id: string): string {
  return `The id ${id} is a long number that a spreadsheet has rounded, so its digits are lost. Take the ids from the original file again, and import that column as text.`;
}
