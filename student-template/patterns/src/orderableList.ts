import type { List, Ordering } from "./types.ts";

/** The smallest number first. */
export class SortedOrder implements Ordering {
  arrange(items: readonly number[]): number[] {
    throw new Error("TODO: write SortedOrder.arrange");
  }
}

/** The largest number first. */
export class ReverseSortedOrder implements Ordering {
  arrange(items: readonly number[]): number[] {
    throw new Error("TODO: write ReverseSortedOrder.arrange");
  }
}

/** Shuffled. */
export class RandomOrder implements Ordering {
  arrange(items: readonly number[]): number[] {
    throw new Error("TODO: write RandomOrder.arrange");
  }
}

/** Door 1: a list that keeps itself in the order that it was last given. A new one is sorted. */
export class OrderableList implements List {
  add(value: number): void {
    throw new Error("TODO: write OrderableList.add");
  }

  addAll(values: Iterable<number>): void {
    throw new Error("TODO: write OrderableList.addAll");
  }

  get(index: number): number {
    throw new Error("TODO: write OrderableList.get");
  }

  indexOf(value: number): number {
    throw new Error("TODO: write OrderableList.indexOf");
  }

  order(ordering: Ordering): void {
    throw new Error("TODO: write OrderableList.order");
  }

  size(): number {
    throw new Error("TODO: write OrderableList.size");
  }

  toString(): string {
    throw new Error("TODO: write OrderableList.toString");
  }
}
