// Node's code looks for these as it loads, and QuickJS has neither.
const STAND_INS = { Atomics: {}, URL: class {} };

Object.assign(globalThis, STAND_INS);

export function removeStandIns(): void {
  for (const name of Object.keys(STAND_INS)) Reflect.deleteProperty(globalThis, name);
}
