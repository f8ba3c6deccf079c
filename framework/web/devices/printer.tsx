import type { JSX } from "preact";
import { clip } from "../../base/words.ts";
import type { Trial } from "../../report/report.ts";
import { Case, loadedText, type MachineProps, NUMERIC } from "./machine.tsx";
import { useEntry } from "./use-entry.ts";

const MOST_LINES = 12;

export function Printer({
  device,
  name,
  loaded,
  trial,
  onCall,
  onEdit,
}: MachineProps<"printer">): JSX.Element {
  const label = device.label ?? "Number";
  const { field, keys, take } = useEntry(loadedText(loaded, 0), String(device.example ?? ""), onEdit);
  return (
    <Case kind="printer" name={name} onSubmit={() => onCall(Number(take()))}>
      <div class="entry" {...keys}>
        <label class="screen">
          {label}
          <input {...NUMERIC} {...field} autofocus />
        </label>
        <button type="submit" class="key go">
          Print
        </button>
      </div>
      <div class="slot" />
      <div class="tray">
        {trial && (
          <div class="ticket" key={trial}>
            <p>{`${label} ${field.value}`}</p>
            {linesOf(trial).map(([index, text]) => (
              <p key={index} class="line">
                <span>{index}</span>
                <strong>{clip(text, 40)}</strong>
              </p>
            ))}
            <div class="barcode" />
          </div>
        )}
      </div>
    </Case>
  );
}

function linesOf({ value, returned }: Trial): [index: string, text: string][] {
  if (!Array.isArray(value) || value.length === 0) return [["", returned ?? "Error"]];
  const lines = value
    .slice(0, MOST_LINES)
    .map((item, index): [string, string] => [`[${index}]`, JSON.stringify(item)]);
  return value.length > MOST_LINES ? [...lines, ["", `and ${value.length - MOST_LINES} more`]] : lines;
}
