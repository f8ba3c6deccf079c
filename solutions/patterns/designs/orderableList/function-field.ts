// The list keeps a function in place of the ordering, and the orderings come from a class factory.
import type { List, Ordering } from "../../src/types.ts";

function orderingBy(arrange: (copy: number[]) => number[]) {
  return class implements Ordering {
    arrange(items: readonly number[]): number[] {
      return arrange([...items]);
    }
  };
}
export const SortedOrder = orderingBy((copy) => copy.sort((a, b) => a - b));
export const ReverseSortedOrder = orderingBy((copy) => copy.sort((a, b) => b - a));
export const RandomOrder = orderingBy((copy) => {
  for (let last = copy.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [copy[last], copy[other]] = [copy[other], copy[last]];
  }
  return copy;
});
export class OrderableList implements List {
  private items: number[] = [];
  private tidy = (items: number[]): number[] => new SortedOrder().arrange(items);
  add(value: number): void {
    this.items.push(value);
    this.rearrange();
  }
  addAll(values: Iterable<number>): void {
    for (const value of values) this.add(value);
  }
  order(ordering: Ordering): void {
    this.tidy = ordering.arrange.bind(ordering);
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
    this.items = this.tidy(this.items);
  }
}
