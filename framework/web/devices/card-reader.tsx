import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clip } from "../../base/words.ts";
import type { Json } from "../../report/report.ts";
import { Case, type MachineProps, readsOf, VERBATIM } from "./machine.tsx";

type Card = string[][];

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function CardReader(props: MachineProps<"card-reader">): JSX.Element {
  const { device, name, loaded, trial, stepsSoFar, onCall, onEdit } = props;
  const [card, setCard] = useState(() => asCard(loaded?.args?.[0]) ?? device.card.map((row) => [...row]));
  const centreRow = card.findIndex((row) => row.some((letter) => letter === device.centre));
  const centreColumn = card[centreRow]?.indexOf(device.centre ?? "") ?? -1;
  // One cell is in the tab order, and the arrow keys move between them.
  const [cursor, setCursor] = useState([Math.max(0, centreRow), Math.max(0, centreColumn)].join());
  const [read, reading] = [readsOf(stepsSoFar), readsOf(stepsSoFar.slice(-1))];

  const write = (row: number, column: number, letter: string): void => {
    const next = card.map((letters) => [...letters]);
    const put = (down: number, across: number, value: string): void =>
      void next[down]?.splice(across, 1, value);
    const old = card[row]?.[column] ?? "";
    // The card has one centre: typing it elsewhere moves it, and nothing else overwrites it.
    if (letter === device.centre) put(centreRow, centreColumn, old);
    if (letter && (old !== device.centre || letter === old)) put(row, column, letter);
    setCard(next);
    onEdit();
  };

  const cell = (letter: string, row: number, column: number): JSX.Element => {
    const place = `${row},${column}`;
    const away =
      centreRow < 0 ? Infinity : Math.max(Math.abs(row - centreRow), Math.abs(column - centreColumn));
    const role = away === 0 ? "centre" : away === 1 ? "neighbour" : undefined;
    const seen = reading.has(place) ? "being read" : read.has(place) ? "read" : undefined;
    return (
      <td key={column} data-role={role} data-seen={seen} data-highlight={letter === device.highlight}>
        <input
          {...VERBATIM}
          value={letter}
          aria-label={[`Row ${row}`, `column ${column}`, role, seen].filter(Boolean).join(", ")}
          data-place={place}
          readOnly={device.card[row]?.[column] === device.border}
          tabIndex={place === cursor ? 0 : -1}
          autofocus={place === cursor}
          onFocus={() => setCursor(place)}
          onKeyDown={(event) => moveFocus(event, row, column)}
          onInput={(event) => write(row, column, [...(event.data ?? "")].at(-1) ?? "")}
        />
      </td>
    );
  };

  return (
    <Case kind="card-reader" name={name} onSubmit={() => onCall(card)}>
      <table class="card" aria-label="The card">
        <tbody>
          <tr>
            <td />
            {card[0]?.map((_, column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
          {card.map((letters, row) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {letters.map((letter, column) => cell(letter, row, column))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="legend">
        {stepsSoFar.length > 0
          ? "Lit: read by this line. Dotted: read before."
          : `Pick a cell and type.${device.centre ? ` Type ${device.centre} to move the ${device.centre}.` : ""}`}
      </p>
      <div class="entry">
        <p class="screen">{trial ? clip(trial.returned ?? "Error", 16) : "Ready"}</p>
        <button type="submit" class="key go">
          Read card
        </button>
      </div>
    </Case>
  );
}

function asCard(value: Json | undefined): Card | undefined {
  return Array.isArray(value)
    ? value.map((row) => (Array.isArray(row) ? row.map(String) : [...String(row)]))
    : undefined;
}

function moveFocus(event: KeyboardEvent, row: number, column: number): void {
  const [down, across] = ARROWS[event.key] ?? [];
  if (down === undefined || across === undefined) return;
  event.preventDefault();
  document.querySelector<HTMLElement>(`[data-place="${row + down},${column + across}"]`)?.focus();
}
