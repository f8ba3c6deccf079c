// Everything that would differ from one run to the next comes from the case's seed instead.

import { mix } from "../../base/numbers.ts";

const NEW_YEAR_2027 = Date.UTC(2027, 0, 1);
const FREE_LOOKS = 100;

let looks = 0;
let state = 0;
let clock = NEW_YEAR_2027;

export function reseed(seed: number): void {
  state = seed | 0;
  looks = 0;
  clock = NEW_YEAR_2027 + (seed >>> 0);
}

function random(): number {
  state = (state + 0x9e3779b9) | 0;
  return mix(state) / 2 ** 32;
}

export function clockTime(): number {
  return clock;
}

export function moveClockTo(time: number): void {
  if (time > clock) setClock(time);
}

export function setClock(time: number): void {
  clock = time;
  looks = 0;
}

/** The clock stands still until a timer moves it, except for a loop that keeps looking at it, which has to end. */
function now(): number {
  return ++looks > FREE_LOOKS ? ++clock : clock;
}

export function installSeeded(): void {
  Math.random = random;
  Date.now = now;
  const SeededDate = new Proxy(Date, {
    apply: (Native) => new Native(now()).toString(),
    construct: (Native, args, newTarget) =>
      Reflect.construct(Native, args.length ? args : [now()], newTarget),
  });
  Date.prototype.constructor = SeededDate;
  Object.assign(globalThis, { Date: SeededDate, performance: { now: () => now() - NEW_YEAR_2027 } });
}
