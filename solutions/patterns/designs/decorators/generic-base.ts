// The base is generic, and an abstract class stands in for the interface.
import type { List, Ordering } from "../../src/types.ts";

function numbersOf(list: List): number[] {
  const numbers: number[] = [];
  for (let at = 0; at < list.size(); at++) numbers.push(list.get(at));
  return numbers;
}
abstract class AnyList implements List {
  abstract add(value: number): void;
  abstract addAll(values: Iterable<number>): void;
  abstract get(index: number): number;
  abstract indexOf(value: number): number;
  abstract order(ordering: Ordering): void;
  abstract size(): number;
}
abstract class View<Inner extends AnyList> extends AnyList {
  constructor(protected readonly inner: Inner) {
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
export class FancyString extends View<AnyList> {
  toString(): string {
    return `(${numbersOf(this.inner).join(", ")})`;
  }
}
export class Reverse extends View<AnyList> {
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
export class SubList extends View<AnyList> {
  subList(from: number, to: number): number[] {
    return numbersOf(this.inner).slice(from, to);
  }
}
