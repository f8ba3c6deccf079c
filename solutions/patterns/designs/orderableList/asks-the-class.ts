// The list knows its own orderings, and falls back on arrange for others.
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
export class OrderableList implements List {
  private items: number[] = [];
  private ordering: Ordering = new SortedOrder();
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
    if (this.ordering instanceof ReverseSortedOrder)
      this.items = new SortedOrder().arrange(this.items).reverse();
    else this.items = this.ordering.arrange(this.items);
  }
}
