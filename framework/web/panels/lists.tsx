import type { ComponentChildren, JSX } from "preact";

/** Names with an amount each. `kind` is the list's class. */
export function Amounts({ kind, of }: { kind: string; of: Record<string, ComponentChildren> }): JSX.Element {
  return (
    <dl class={kind}>
      {Object.entries(of).map(([name, amount]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{amount}</dd>
        </div>
      ))}
    </dl>
  );
}

export type Control = [keys: (string | undefined)[], action: string];

/** The controls, for a help panel. One that has no key is left out. */
export function ControlList({ controls }: { controls: readonly Control[] }): JSX.Element {
  return (
    <>
      <h3>Controls</h3>
      <dl class="controls">
        {controls
          .filter(([keys]) => keys.some(Boolean))
          .map(([keys, action]) => (
            <div key={action}>
              <dt>{keys.map((key) => key && <kbd key={key}>{key}</kbd>)}</dt>
              <dd>{action}</dd>
            </div>
          ))}
      </dl>
    </>
  );
}
