import { UNSUPPORTED } from "./protocol.ts";

/** All that was refused, even where a test caught the error. */
export const refused: string[] = [];

export function refuse(name: string): never {
  refused.push(name);
  throw Object.assign(new Error(name), { name: UNSUPPORTED });
}

/** A function for each of `names` that says, when called, that it is missing here. */
export function refusals(prefix: string, names: readonly string[]): Record<string, () => never> {
  return Object.fromEntries(names.map((name) => [name, () => refuse(prefix + name)]));
}
