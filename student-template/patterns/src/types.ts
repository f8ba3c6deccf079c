// You are given this file. Leave it as it is.

/** A way of putting numbers in order. */
export interface Ordering {
  /** Gives the same numbers in a new array. `items` is left as it is. */
  arrange(items: readonly number[]): number[];
}

/** A list of numbers. Positions count from 0. */
export interface List {
  add(value: number): void;
  addAll(values: Iterable<number>): void;
  /** Throws a RangeError if the list has no such position. */
  get(index: number): number;
  /** The first position of `value`, or -1 if it is not there. */
  indexOf(value: number): number;
  /** Rearranges the list at once. */
  order(ordering: Ordering): void;
  size(): number;
  toString(): string;
}
