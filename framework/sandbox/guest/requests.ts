import type { Request } from "../protocol.ts";
import { evaluate, exportedNames, findExport, forgetModules } from "./modules.ts";

const { apply, construct, has } = Reflect;
const { getPrototypeOf, keys } = Object;

type Fields = Record<string | symbol, unknown>;

const settlements = new Map<unknown, () => unknown>();

// Requests are read by index: destructuring an array would call an iterator, which student code can replace.
export function perform(request: Request, own: readonly unknown[]): unknown {
  switch (request[0]) {
    case "restart":
      return forgetModules();
    case "export":
      return findExport(request[1], request[2]);
    case "exports":
      return exportedNames(request[1]);
    case "get":
      return (request[1] as Fields)[request[2]];
    case "set":
      return Reflect.set(request[1] as Fields, request[2], request[3]);
    case "has":
      return has(request[1] as Fields, request[2]);
    case "keys":
      return keys(request[1] as Fields);
    case "instanceof":
      return request[1] instanceof (request[2] as typeof Object);
    case "apply":
      return apply(
        own[request[1]] as () => unknown,
        request[2] === null ? undefined : own[request[2]],
        request[3],
      );
    case "construct":
      return construct(request[1] as typeof Object, request[2]);
    case "contents":
      return contentsOf(request[1] as object);
    case "watch":
      return watch(request[1]);
    case "settled":
      return settlements.get(request[1])?.();
    case "evaluate":
      return evaluate(request[1], request[2]);
  }
}

/** An instance's data, with its members listed so that one that is a function does not hold the rest back. */
function contentsOf(instance: object): { items: unknown } | { fields: [string, unknown][] } {
  if (Array.isArray(instance)) return { items: Array.from(instance) };
  if (instance instanceof Map) return { items: new Map(instance) };
  if (instance instanceof Set) return { items: new Set(instance) };
  if (instance instanceof Error) return { fields: [["message", instance.message]] };
  return { fields: [...Object.entries(instance), ...gettersOf(instance)] };
}

/** What a class shows through its getters. One that makes something new each time could lead on without end. */
function gettersOf(instance: object): [string, unknown][] {
  const found = new Map<string, unknown>();
  for (
    let owner = getPrototypeOf(instance);
    owner && owner !== Object.prototype;
    owner = getPrototypeOf(owner)
  ) {
    for (const [key, { get }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (!get) continue;
      try {
        const value = (instance as Fields)[key];
        if (Object.is(value, (instance as Fields)[key])) found.set(key, value);
      } catch {
        // It has nothing to show in this state.
      }
    }
  }
  return [...found];
}

/** Once the host has run the pending jobs, "settled" gives `[value]`, throws, or gives nothing. */
function watch(promise: unknown): void {
  Promise.resolve(promise).then(
    (value) => settlements.set(promise, () => [value]),
    (reason: unknown) =>
      settlements.set(promise, () => {
        throw reason;
      }),
  );
}
