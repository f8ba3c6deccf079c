// Each decorator is an OrderableList, and overrides all of it.
// Loses: know the list only by its interface
import { OrderableList } from "../../src/orderableList.ts";
import type { List, Ordering } from "../../src/types.ts";

function numbersOf(list: List): number[] {
  const numbers: number[] = [];
  for (let at = 0; at < list.size(); at++) numbers.push(list.get(at));
  return numbers;
}
class Wrapper extends OrderableList {
  constructor(protected readonly inner: List) {
    super();
  }
  add(value: number): void {
    this.inner.add(value);
  }
  addAll(values: Iterable<number>): void {
    this.inner.addAll(values);
  }
  get(index: number): number {
    return this.inner.get(index);
  }
  indexOf(value: number): number {
    return this.inner.indexOf(value);
  }
  order(ordering: Ordering): void {
    this.inner.order(ordering);
  }
  size(): number {
    return this.inner.size();
  }
  toString(): string {
    return this.inner.toString();
  }
}
export class FancyString extends Wrapper {
  toString(): string {
    return `(${numbersOf(this.inner).join(", ")})`;
  }
}
export class Reverse extends Wrapper {
  get(index: number): number {
    return this.inner.get(this.inner.size() - index - 1);
  }
  indexOf(value: number): number {
    return numbersOf(this).indexOf(value);
  }
  toString(): string {
    return numbersOf(this).join("-");
  }
}
export class SubList extends Wrapper {
  subList(from: number, to: number): number[] {
    return numbersOf(this.inner).slice(from, to);
  }
}
