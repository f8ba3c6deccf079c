// An abstract ordering sorts by a comparator, and the field has the type of the default ordering.
import type { List, Ordering } from "../../src/types.ts";

abstract class Comparing implements Ordering {
  arrange(items: readonly number[]): number[] {
    return items.slice().sort((a, b) => this.compare(a, b));
  }
  protected abstract compare(a: number, b: number): number;
}
export class SortedOrder extends Comparing {
  protected compare(a: number, b: number): number {
    return a - b;
  }
}
export class ReverseSortedOrder extends Comparing {
  protected compare(a: number, b: number): number {
    return b - a;
  }
}
export class RandomOrder extends Comparing {
  protected compare(): number {
    return Math.random() - 0.5;
  }
}
export class OrderableList implements List {
  private items: number[] = [];
  private ordering = new SortedOrder() as Ordering;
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
    this.items = this.ordering.arrange(this.items);
  }
}
