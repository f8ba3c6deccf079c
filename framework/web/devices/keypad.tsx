import type { JSX } from "preact";
import { Icon } from "../icon.tsx";
import { Answer, Case, loadedText, type MachineProps, NUMERIC } from "./machine.tsx";
import { useEntry } from "./use-entry.ts";

export function Keypad({ name, loaded, trial, onCall, onEdit }: MachineProps<"keypad">): JSX.Element {
  const { field, keys, type, kept, setText, take } = useEntry(loadedText(loaded, 0), "", onEdit);
  const digit = (key: string): JSX.Element => (
    <button key={key} type="button" class="key" onClick={() => type(key)}>
      {key}
    </button>
  );
  const changeSign = (): void => setText(kept().startsWith("-") ? kept().slice(1) : `-${kept()}`);
  return (
    <Case kind="keypad" name={name} onSubmit={() => onCall(Number(take()))}>
      <div class="screen">
        <input {...NUMERIC} {...field} autofocus aria-label="Code" placeholder="----" />
        <Answer trial={trial} idle="Enter a code" />
      </div>
      <div class="keys" {...keys}>
        {[..."123456789"].map(digit)}
        <button type="button" class="key" aria-label="Change the sign" onClick={changeSign}>
          ±
        </button>
        {digit("0")}
        <button
          type="button"
          class="key"
          aria-label="Erase a digit"
          onClick={() => setText(field.value.slice(0, -1))}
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
