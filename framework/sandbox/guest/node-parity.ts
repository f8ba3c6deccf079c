// Where QuickJS would silently answer differently from Node, it is made to answer as Node does.
import { decode, encode, type Handles } from "../codec.ts";
import type { LocaleMethod, Plea } from "../protocol.ts";
import { sortLikeNode } from "./sort.ts";

type Compare = (a: unknown, b: unknown) => number;

export function matchNode(ask: (plea: Plea) => unknown): void {
  const askHost = (prototype: object, method: LocaleMethod): void =>
    replace(prototype, method, function (this: object, ...args: unknown[]): unknown {
      return ask(["locale", method, this instanceof Date ? this : this.valueOf(), args]);
    });
  askHost(String.prototype, "localeCompare");
  for (const type of [Number, BigInt, Date]) askHost(type.prototype, "toLocaleString");
  askHost(Date.prototype, "toLocaleDateString");
  askHost(Date.prototype, "toLocaleTimeString");

  const nativeSort = Array.prototype.sort;
  replace(Array.prototype, "sort", function (this: unknown[], compare?: Compare): unknown[] {
    return typeof compare === "function" ? sortLikeNode(this, compare) : nativeSort.call(this, compare);
  });
  replace(Array.prototype, "toSorted", function (this: unknown[], compare?: Compare): unknown[] {
    return Array.from(this).sort(compare);
  });

  Object.assign(globalThis, {
    structuredClone: (value: unknown) => decode(encode(value, copyInstances), copyInstances),
    queueMicrotask: (job: () => void) => void Promise.resolve().then(job),
  });
}

function replace(prototype: object, name: string, value: unknown): void {
  Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
}

/** As in Node, a clone of an instance is a plain object, and a function cannot be cloned. */
const copyInstances: Handles = {
  isForeign: () => false,
  revive: (fields, reviveMember) => Object.fromEntries(reviveMember(fields) as [string, unknown][]),
  write(value, writeMember) {
    if (typeof value !== "object") throw new TypeError(`structuredClone cannot copy a ${typeof value}.`);
    return writeMember(Object.entries(value as object));
  },
};
