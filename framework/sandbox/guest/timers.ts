// Node's timers, on the sandbox's clock. Nothing waits: event-loop.ts moves the clock to the next one.
import { clockTime, moveClockTo, setClock } from "./seeded.ts";

type Callback = (...args: unknown[]) => unknown;

/** In the order in which they fire. */
let queue: Timer[] = [];
let lastId = 0;
let isFiring = false;

class Timer {
  readonly id = ++lastId;
  due = 0;
  keepsAlive = true;

  constructor(
    readonly fire: () => unknown,
    readonly delay: number,
    readonly repeats: boolean,
  ) {
    this.refresh();
  }

  refresh(): this {
    clear(this);
    // Timers that start each other must move the clock, or no wait would end.
    this.due = clockTime() + Math.max(this.delay, isFiring || this.repeats ? 1 : 0);
    queue.splice(queue.findLastIndex(({ due }) => due <= this.due) + 1, 0, this);
    return this;
  }

  ref(): this {
    return Object.assign(this, { keepsAlive: true });
  }

  unref(): this {
    return Object.assign(this, { keepsAlive: false });
  }

  [Symbol.toPrimitive](): number {
    return this.id;
  }
}

function starter(repeats: boolean): (callback: Callback, delay?: unknown, ...args: unknown[]) => Timer {
  return (callback, delay, ...args) => {
    if (typeof callback !== "function")
      throw new TypeError("A timer takes a function, as in setTimeout(() => ..., 1000).");
    return new Timer(() => callback(...args), Math.max(Math.trunc(Number(delay)) || 0, 0), repeats);
  };
}

function clear(timer: unknown): void {
  const at = queue.findIndex((other) => other === timer || other.id === timer);
  if (at >= 0) queue.splice(at, 1);
}

const setTimeout = starter(false);

export const TIMERS = {
  setTimeout,
  setInterval: starter(true),
  setImmediate: (callback: Callback, ...args: unknown[]): Timer => setTimeout(callback, 0, ...args),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

export const PROMISED_TIMERS = {
  setTimeout: (delay?: number, value?: unknown): Promise<unknown> =>
    new Promise((resolve) => setTimeout(resolve, delay, value)),
  setImmediate: (value?: unknown): Promise<unknown> => PROMISED_TIMERS.setTimeout(0, value),
};

/** Fires the next timer, unless it is due after `latest`. It gives `[result]` if one fired. */
export function fireNextTimer(latest: number): [unknown] | undefined {
  const timer = queue[0];
  if (!timer || timer.due > latest) return undefined;
  queue.shift();
  moveClockTo(timer.due);
  if (timer.repeats) timer.refresh();
  isFiring = true;
  try {
    return [timer.fire()];
  } finally {
    isFiring = false;
  }
}

export function hasTimerToWaitFor(): boolean {
  return queue.some(({ keepsAlive }) => keepsAlive);
}

export function clearTimers(): void {
  queue = [];
}

/** When each timer is due, the next first. */
export function dueTimes(): number[] {
  return queue.map(({ due }) => due);
}

/** Sets the date. Each timer keeps the time that it has left. */
export function setDate(time: number): void {
  for (const timer of queue) timer.due += time - clockTime();
  setClock(time);
}
