// The list arranges itself when it is first read, and has private names.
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
  #added: number[] = [];
  #view: number[] | undefined;
  #ordering: Ordering | undefined;
  get #items(): number[] {
    this.#view ??= (this.#ordering ?? new SortedOrder()).arrange(this.#added);
    return this.#view;
  }
  add(value: number): void {
    this.addAll([value]);
  }
  addAll(values: Iterable<number>): void {
    this.#added = this.#added.concat(values instanceof Set ? [...values] : Array.from(values));
    this.#view = undefined;
  }
  order(ordering: Ordering): void {
    this.#ordering = ordering;
    this.#view = undefined;
  }

  get(index: number): number {
    if (index < 0 || index >= this.size()) throw new RangeError("No such position.");
    return this.#items[index];
  }
  indexOf(value: number): number {
    return this.#items.indexOf(value);
  }
  size(): number {
    return this.#items.length;
  }
  toString(): string {
    return this.#items.join("-");
  }
}
