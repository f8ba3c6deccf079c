// Enough of setTimeout for a test that waits. No time passes: timers fire in order, once promises are idle.

const IDLE_ROUNDS = 100;

let timers: { id: number; due: number; fire(): void }[] = [];
let lastId = 0;
let now = 0;
let isDraining = false;

async function drain(): Promise<void> {
  isDraining = true;
  while (timers.length > 0) {
    for (let round = 0; round < IDLE_ROUNDS; round++) await undefined;
    const next = timers.sort((a, b) => a.due - b.due).shift();
    now = next?.due ?? now;
    if (next) void Promise.resolve().then(next.fire);
  }
  isDraining = false;
}

export function installTimers(): void {
  Object.assign(globalThis, {
    setTimeout(callback: (...args: unknown[]) => void, delay = 0, ...args: unknown[]): number {
      timers.push({ id: ++lastId, due: now + delay, fire: () => callback(...args) });
      if (!isDraining) void drain();
      return lastId;
    },
    clearTimeout(id: number): void {
      timers = timers.filter((timer) => timer.id !== id);
    },
  });
}
