import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clip } from "../../base/words.ts";
import type { Json } from "../../report/report.ts";
import { Case, type MachineProps, NUMERIC } from "./machine.tsx";
import { useField } from "./use-field.ts";
import { useReplay } from "./use-replay.ts";

const MOST_TILES = 24;

export function ControlPanel(props: MachineProps<"control-panel">): JSX.Element {
  const { device, name, loaded, trial } = props;
  const [number] = useField(String(device.example ?? 1), () => undefined);
  const [pressed, setPressed] = useState<readonly string[]>([]);
  const { values, run, reseed } = useReplay(props);

  const replay = (lines: readonly string[]): void => {
    setPressed(lines);
    run([device.setup, ...lines, `[${Object.values(device.displays).join(", ")}]`]);
  };
  const startAgain = (): void => {
    reseed();
    replay([]);
  };
  const press = (code: string): void => {
    // A line that threw would throw again before every later one.
    const kept = trial?.problem ? pressed.slice(0, -1) : pressed;
    replay([...kept, `${code.replaceAll("{number}", String(Number(number.value)))};`]);
  };
  const pressIfValid = (event: { currentTarget: HTMLButtonElement }, code: string): void => {
    if (!code.includes("{number}") || event.currentTarget.form?.reportValidity()) press(code);
  };
  useEffect(() => {
    if (!loaded) replay([]);
  }, []);

  return (
    <Case kind="control-panel" name={name} onSubmit={() => press(Object.values(device.buttons)[0] ?? "")}>
      <dl class="screen">
        {Object.keys(device.displays).map((label, index) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{trial?.problem && values ? "Error" : <Reading value={values?.[index]} />}</dd>
          </div>
        ))}
      </dl>
      <div class="switches">
        <label class="screen">
          Number
          <input {...NUMERIC} {...number} autofocus />
        </label>
        {Object.entries(device.buttons).map(([label, code], index) => (
          <button
            key={label}
            type="button"
            class={index ? "key" : "key go"}
            onClick={(event) => pressIfValid(event, code)}
          >
            {label}
          </button>
        ))}
        <button type="button" class="key" onClick={startAgain}>
          Start again
        </button>
      </div>
    </Case>
  );
}

function Reading({ value }: { value: Json | undefined }): JSX.Element {
  if (value === undefined) return <span class="nothing">-</span>;
  if (!Array.isArray(value)) return <span>{clip(JSON.stringify(value), 80)}</span>;
  if (value.length === 0) return <span class="nothing">empty</span>;
  return (
    <ol class="tiles">
      {value.slice(0, MOST_TILES).map((item, index) => (
        <li key={index}>{clip(JSON.stringify(item), 8)}</li>
      ))}
      {value.length > MOST_TILES && <li>{`+${value.length - MOST_TILES}`}</li>}
    </ol>
  );
}
