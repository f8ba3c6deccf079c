import { UNSUPPORTED } from "./protocol.ts";

export function refuse(name: string): never {
  throw Object.assign(new Error(name), { name: UNSUPPORTED });
}

/** A function for each of `names` that says, when called, that it is missing here. */
export function refusals(prefix: string, names: readonly string[]): Record<string, () => never> {
  return Object.fromEntries(names.map((name) => [name, () => refuse(prefix + name)]));
}
