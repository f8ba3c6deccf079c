// A base class stores the numbers, and a subclass brings the ordering.
import type { List, Ordering } from "../../src/types.ts";

export class SortedOrder implements Ordering {
  arrange(items: readonly number[]): number[] {
    return [...items].sort((a, b) => a - b);
  }
}
export class ReverseSortedOrder implements Ordering {
  arrange(items: readonly number[]): number[] {
    return new SortedOrder().arrange(items).reverse();
  }
}
export class RandomOrder implements Ordering {
  arrange(items: readonly number[]): number[] {
    return [...items].sort(() => Math.random() - 0.5);
  }
}

abstract class Stored {
  protected items: number[] = [];
  get(index: number): number {
    if (index < 0 || index >= this.size()) throw new RangeError("No such position.");
    return this.items[index];
  }
  indexOf(value: number): number {
    return this.items.indexOf(value);
  }
  size(): number {
    return this.items.length;
  }
  toString(): string {
    return this.items.join("-");
  }
}
export class OrderableList extends Stored implements List {
  constructor(private ordering: Ordering = new SortedOrder()) {
    super();
  }
  add(value: number): void {
    this.items.push(value);
    this.order(this.ordering);
  }
  addAll(values: Iterable<number>): void {
    this.items.push(...values);
    this.order(this.ordering);
  }
  order(ordering: Ordering): void {
    this.ordering = ordering;
    this.items = ordering.arrange(this.items);
  }
}
