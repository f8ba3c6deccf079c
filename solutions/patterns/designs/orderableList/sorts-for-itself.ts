// The list sorts by itself until it is given an ordering.
// Loses: leaves the ordering to the orderings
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
function sorted(items: number[]): number[] {
  return items.sort((a, b) => a - b);
}
export class OrderableList implements List {
  private items: number[] = [];
  private ordering?: Ordering;
  add(value: number): void {
    this.items.push(value);
    this.rearrange();
  }
  addAll(values: Iterable<number>): void {
    for (const value of values) this.add(value);
  }
  order(ordering: Ordering): void {
    this.ordering = ordering;
    this.rearrange();
  }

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
  private rearrange(): void {
    this.items = this.ordering ? this.ordering.arrange(this.items) : sorted(this.items);
  }
}
