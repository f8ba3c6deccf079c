import type { JSX } from "preact";
import { Icon } from "../icon.tsx";
import { Case, loadedText, type MachineProps, readsOf, VERBATIM } from "./machine.tsx";
import { useEntry } from "./use-entry.ts";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const MOST_LETTERS = 60;
const FEWEST_WHEELS = 8;

export function Cipher({
  device,
  name,
  loaded,
  trial,
  stepsSoFar,
  onCall,
  onEdit,
}: MachineProps<"cipher">): JSX.Element {
  const { field, keys, type, setText, take } = useEntry(loadedText(loaded, 0), device.example ?? "", onEdit);
  const before = field.value.split("");
  const after = typeof trial?.value === "string" ? trial.value.split("") : [];
  const wheels = Math.min(MOST_LETTERS, Math.max(FEWEST_WHEELS, before.length, after.length));
  const reading = readsOf(stepsSoFar.slice(-1));
  return (
    <Case kind="cipher" name={name} onSubmit={() => onCall(take())}>
      <div class="wheels" aria-hidden="true">
        {Array.from({ length: wheels }, (_, at) => (
          <div key={at} data-reading={reading.has(String(at))}>
            <span class="wheel">{before[at]}</span>
            <span class="lamp" data-lit={at < after.length}>
              {after[at]}
            </span>
          </div>
        ))}
      </div>
      <div class="typewriter" {...keys}>
        {[...ALPHABET].map((letter) => (
          <button key={letter} type="button" tabIndex={-1} aria-hidden="true" onClick={() => type(letter)}>
            {letter}
          </button>
        ))}
        <button
          type="button"
          tabIndex={-1}
          aria-label="Erase a letter"
          onClick={() => setText([...field.value].slice(0, -1).join(""))}
        >
          <Icon name="erase" />
        </button>
      </div>
      <div class="entry" {...keys}>
        <input {...VERBATIM} {...field} autofocus aria-label="Text" placeholder="Type a word" />
        <button type="submit" class="key go">
          Run
        </button>
      </div>
    </Case>
  );
}
