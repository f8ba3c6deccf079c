import { useRef } from "preact/hooks";
import type { Json } from "../../report/report.ts";
import { type MachineProps, newSeed } from "./machine.tsx";

interface Replay {
  /** The array that the code last ended in. Absent until the device has run code of its own. */
  values: Json[] | undefined;
  run(lines: readonly string[]): void;
  /** Gives the runs from now on other random numbers. */
  reseed(): void;
}

/**
 * For a device that works on lasting objects. Nothing lasts in the sandbox, so every run starts from the
 * beginning, and a save shows what the new code makes of the same history.
 */
export function useReplay({ trial, onRun }: Pick<MachineProps, "trial" | "onRun">): Replay {
  const latest = useRef<Json[] | undefined>(undefined);
  const seed = useRef(newSeed());
  // The old values stay up while the next run is on its way.
  if (latest.current && trial) latest.current = Array.isArray(trial.value) ? trial.value : [];
  return {
    values: latest.current,
    run(lines) {
      latest.current ??= [];
      onRun(lines.join("\n"), seed.current);
    },
    reseed() {
      seed.current = newSeed();
    },
  };
}
