// The base can be made, and keeps the list behind a getter.
import type { List, Ordering } from "../../src/types.ts";

function numbersOf(list: List): number[] {
  const numbers: number[] = [];
  for (let at = 0; at < list.size(); at++) numbers.push(list.get(at));
  return numbers;
}
export class Wrapper implements List {
  readonly #list: List;
  constructor(list: List) {
    this.#list = list;
  }
  protected get inner(): List {
    return this.#list;
  }
  add(value: number): void {
    this.#list.add(value);
  }
  addAll(values: Iterable<number>): void {
    this.#list.addAll(values);
  }
  get(index: number): number {
    return this.#list.get(index);
  }
  indexOf(value: number): number {
    return this.#list.indexOf(value);
  }
  order(ordering: Ordering): void {
    this.#list.order(ordering);
  }
  size(): number {
    return this.#list.size();
  }
  toString(): string {
    return this.#list.toString();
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
