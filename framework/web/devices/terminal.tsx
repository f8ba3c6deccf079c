import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ProgramInput } from "../../play/protocol.ts";
import type { Trial } from "../../report/report.ts";
import { Case, type MachineProps, newSeed, VERBATIM } from "./machine.tsx";

const MOST_LINES = 500;

function freshStart(): ProgramInput {
  return { lines: [], isOpen: true, seed: newSeed() };
}

export function Terminal({ name, loaded, trial, onType }: MachineProps<"terminal">): JSX.Element {
  const [input, setInput] = useState(() => ({
    ...freshStart(),
    ...(loaded?.input && { lines: loaded.input, isOpen: false, seed: loaded.seed ?? newSeed() }),
  }));
  const [line, setLine] = useState("");
  const [screen, field, restart] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLInputElement>(null),
    useRef<HTMLButtonElement>(null),
  ];
  // The old screen stays up while the next run is on its way.
  const latest = useRef<Trial | undefined>(undefined);
  latest.current = trial ?? latest.current;
  const { session = [], waiting, problem } = latest.current ?? {};
  const hasEnded = trial !== undefined && !waiting;

  useEffect(() => onType(input), [input]);
  useLayoutEffect(() => screen.current?.scrollTo(0, screen.current.scrollHeight), [latest.current]);
  useEffect(() => {
    // The field goes when the program ends, and must not take the focus out of the dialog with it.
    if (!hasEnded) field.current?.focus();
    else if (!document.activeElement?.closest("dialog *")) restart.current?.focus();
  }, [hasEnded, input]);

  const send = (next: ProgramInput): void => {
    setLine("");
    setInput(next);
  };
  return (
    <Case kind="terminal" name={name} onSubmit={() => send({ ...input, lines: [...input.lines, line] })}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="screen" ref={screen} role="log" aria-label="What your program shows" tabIndex={0}>
        {session.slice(-MOST_LINES, -1).map(({ text, typed }, index) => (
          <p key={index}>
            {text}
            {typed !== undefined && <kbd>{typed}</kbd>}
          </p>
        ))}
        <p class="current">
          <span>{session.at(-1)?.text}</span>
          {!hasEnded && (
            <input
              {...VERBATIM}
              ref={field}
              value={line}
              aria-label="Type a line, then press Enter"
              autofocus
              onInput={(event) => setLine(event.currentTarget.value)}
            />
          )}
        </p>
        {hasEnded && <p class="halted">{problem ? "The program stopped." : "The program has ended."}</p>}
      </div>
      <div class="keys">
        <button type="button" class="key" ref={restart} onClick={() => send(freshStart())}>
          Start again
        </button>
        <button
          type="button"
          class="key"
          disabled={hasEnded}
          onClick={() => send({ ...input, isOpen: false })}
        >
          End of input
        </button>
        <button type="submit" class="key go" disabled={hasEnded}>
          Enter
        </button>
      </div>
    </Case>
  );
}
