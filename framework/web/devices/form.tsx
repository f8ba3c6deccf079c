import type { JSX } from "preact";
import { Case, type MachineProps, VERBATIM } from "./machine.tsx";
import { useField } from "./use-field.ts";

export function Form({ device, name, loaded, suggestion, onRun, onEdit }: MachineProps<"form">): JSX.Element {
  const [code] = useField(loaded?.call ?? device.example ?? suggestion, onEdit);
  const runOnShortcut = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) onRun(code.value);
  };
  return (
    <Case kind="form" name={name} onSubmit={() => onRun(code.value)}>
      <label class="screen">
        Code to run. You see the value of its last line.
        <textarea {...VERBATIM} {...code} autofocus required rows={6} onKeyDown={runOnShortcut} />
      </label>
      <button type="submit" class="key go" aria-keyshortcuts="Control+Enter">
        Run
      </button>
    </Case>
  );
}
