import type { Picture } from "./report.ts";

/** A picture's cells, row by row, with the marks laid over them in order. */
export function drawPicture<Cell>(
  { rows, marks }: Picture,
  draw: (character: string, isMark: boolean) => Cell,
): Cell[][] {
  const symbols = new Map(
    marks.flatMap(({ symbol, cells }) => cells.map(({ row, column }) => [`${row},${column}`, symbol])),
  );
  return rows.map((text, row) =>
    Array.from(text, (character, column) => {
      const symbol = symbols.get(`${row},${column}`);
      return draw(symbol ?? character, symbol !== undefined);
    }),
  );
}
