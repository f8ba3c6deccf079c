import { show } from "../show.ts";

/** The rows of `each`, given as an array or as a template whose first line names the columns. */
export function rowsOf(cases: unknown[], cells: unknown[]): unknown[] {
  if (cells.length === 0) return cases;
  const columns = String(cases[0])
    .split("|")
    .map((name) => name.trim());
  return Array.from({ length: Math.floor(cells.length / columns.length) }, (_, row) =>
    Object.fromEntries(columns.map((name, column) => [name, cells[row * columns.length + column]])),
  );
}

/** A test's name, with `%s`, `%#`, `$field` and the like filled in from its row. */
export function titleOf(template: string, row: unknown, index: number): string {
  const values = Array.isArray(row) ? [...row] : [row];
  const [fields] = values;
  return template.replace(/%([sdifjop#$%O])|\$(\w+(?:\.\w+)*)/g, (text, format?: string, path?: string) => {
    if (path !== undefined) {
      const source = /^\d/.test(path) ? row : fields;
      if (typeof source !== "object") return text;
      return show(path.split(".").reduce((value, key) => Object(value)[key], source));
    }
    if (format === "%") return "%";
    if (format === "#" || format === "$") return String(format === "#" ? index : index + 1);
    const value = values.shift();
    if (format === "j") return JSON.stringify(value);
    return typeof value === "string" && format !== "p" ? value : show(value);
  });
}
