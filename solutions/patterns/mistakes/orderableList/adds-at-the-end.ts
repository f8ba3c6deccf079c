// Hint: A new number lands at the end. After adding, the list has to be in its current order again.
import type { List, Ordering } from "../../src/types.ts";

export class SortedOrder implements Ordering {
  arrange(items: readonly number[]): number[] {
    return items.toSorted((left, right) => left - right);
  }
}

export class ReverseSortedOrder implements Ordering {
  arrange(items: readonly number[]): number[] {
    return items.toSorted((left, right) => right - left);
  }
}

export class RandomOrder implements Ordering {
  arrange(items: readonly number[]): number[] {
    const pool = [...items];
    return items.flatMap(() => pool.splice(Math.floor(Math.random() * pool.length), 1));
  }
}

export class OrderableList implements List {
  private items: number[] = [];
  private ordering: Ordering = new SortedOrder();

  add(value: number): void {
    this.addAll([value]);
  }

  addAll(values: Iterable<number>): void {
    this.items.push(...values);
  }

  get(index: number): number {
    const item = this.items[index];
    if (item === undefined) throw new RangeError(`The list has no position ${index}.`);
    return item;
  }

  indexOf(value: number): number {
    return this.items.indexOf(value);
  }

  order(ordering: Ordering): void {
    this.ordering = ordering;
    this.items = this.ordering.arrange(this.items);
  }

  size(): number {
    return this.items.length;
  }

  toString(): string {
    return this.items.join("-");
  }
}
