import type { JSX } from "preact";
import { Case, loadedText, type MachineProps, readsOf, VERBATIM } from "./machine.tsx";
import { useField } from "./use-field.ts";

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
  const [text, setText] = useField(loadedText(loaded, 0) ?? device.example ?? "", onEdit);
  const before = text.value.split("");
  const after = typeof trial?.value === "string" ? trial.value.split("") : [];
  const wheels = Math.min(MOST_LETTERS, Math.max(FEWEST_WHEELS, before.length, after.length));
  const reading = readsOf(stepsSoFar.slice(-1));
  return (
    <Case kind="cipher" name={name} onSubmit={() => onCall(text.value)}>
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
      <div class="typewriter" aria-hidden="true">
        {[...ALPHABET].map((letter) => (
          <button key={letter} type="button" tabIndex={-1} onClick={() => setText(text.value + letter)}>
            {letter}
          </button>
        ))}
      </div>
      <div class="entry">
        <input {...VERBATIM} {...text} autofocus aria-label="Text" placeholder="Type a word" />
        <button type="submit" class="key go">
          Run
        </button>
      </div>
    </Case>
  );
}
