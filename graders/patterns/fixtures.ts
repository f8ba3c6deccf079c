// These run in the sandbox, beside the student's code. Each is copied there by itself, so none may use another.
import type { List, Ordering } from "../../solutions/patterns/src/types.ts";

export class EvensFirst implements Ordering {
  arrange(numbers: readonly number[]): number[] {
    return [...numbers].sort((a, b) => Math.abs(a % 2) - Math.abs(b % 2) || a - b);
  }
}

export class NearestToTen implements Ordering {
  arrange(numbers: readonly number[]): number[] {
    return [...numbers].sort((a, b) => Math.abs(a - 10) - Math.abs(b - 10) || a - b);
  }
}

/** Adds at the end. Its field cannot be reached, so a decorator has to go through the interface. */
export class PlainList implements List {
  #row: number[] = [];

  add(number: number): void {
    this.#row.push(number);
  }

  addAll(numbers: Iterable<number>): void {
    this.#row.push(...numbers);
  }

  get(at: number): number {
    if (at in this.#row) return this.#row[at] as number;
    throw new RangeError(`PlainList was asked for position ${at}, and its size is ${this.#row.length}.`);
  }

  indexOf(number: number): number {
    return this.#row.indexOf(number);
  }

  order(once: Ordering): void {
    this.#row = once.arrange(this.#row);
  }

  size(): number {
    return this.#row.length;
  }

  toString(): string {
    return this.#row.join("-");
  }
}

/** An iterable that is no array, and can be read only once. */
export function* oneByOne(numbers: number[]): Generator<number> {
  yield* numbers;
}

/** Data is copied into the sandbox, so only code in there can see whether an argument was changed. */
export function argumentAfterArrange(ordering: Ordering, numbers: number[]): number[] {
  ordering.arrange(numbers);
  return numbers;
}

/** Calls a function with an object in which any option that it looks for is on. */
export function withEveryOption(owner: { getInstance(options?: unknown): unknown }): unknown {
  return owner.getInstance(new Proxy({}, { get: () => true }));
}

export function anotherLike(instance: object): unknown {
  return Reflect.construct(instance.constructor, []);
}
