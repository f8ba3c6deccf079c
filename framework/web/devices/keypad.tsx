import type { JSX } from "preact";
import { Icon } from "../icon.tsx";
import { Answer, Case, loadedText, type MachineProps, NUMERIC } from "./machine.tsx";
import { useField } from "./use-field.ts";

export function Keypad({ name, loaded, trial, onCall, onEdit }: MachineProps<"keypad">): JSX.Element {
  const [code, setCode] = useField(loadedText(loaded, 0) ?? "", onEdit);
  const { value } = code;
  // As on a real keypad, the first digit after an answer starts a new code.
  const digit = (key: string): JSX.Element => (
    <button
      key={key}
      type="button"
      class="key"
      onClick={() => setCode(((trial ? "" : value) + key).slice(0, NUMERIC.maxLength))}
    >
      {key}
    </button>
  );
  return (
    <Case kind="keypad" name={name} onSubmit={() => onCall(Number(value))}>
      <div class="screen">
        <input {...NUMERIC} {...code} autofocus aria-label="Code" placeholder="----" />
        <Answer trial={trial} idle="Enter a code" />
      </div>
      <div class="keys">
        {[..."123456789"].map(digit)}
        <button
          type="button"
          class="key"
          aria-label="Change the sign"
          onClick={() => setCode(value.startsWith("-") ? value.slice(1) : `-${value}`)}
        >
          ±
        </button>
        {digit("0")}
        <button
          type="button"
          class="key"
          aria-label="Erase a digit"
          onClick={() => setCode(value.slice(0, -1))}
        >
          <Icon name="erase" />
        </button>
        <button type="submit" class="key go">
          Enter
        </button>
      </div>
    </Case>
  );
}
