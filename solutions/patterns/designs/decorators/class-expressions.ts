// A function makes the base class, and the decorators are constants.
import type { List, Ordering } from "../../src/types.ts";

function numbersOf(list: List): number[] {
  const numbers: number[] = [];
  for (let at = 0; at < list.size(); at++) numbers.push(list.get(at));
  return numbers;
}
function forwarding() {
  return class implements List {
    constructor(readonly inner: List) {}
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
  };
}
export const FancyString = class extends forwarding() {
  toString(): string {
    return `(${numbersOf(this.inner).join(", ")})`;
  }
};
export const Reverse = class extends forwarding() {
  get(index: number): number {
    return this.inner.get(this.inner.size() - index - 1);
  }
  indexOf(value: number): number {
    return numbersOf(this).indexOf(value);
  }
  toString(): string {
    return numbersOf(this).join("-");
  }
};
export const SubList = class extends forwarding() {
  subList(from: number, to: number): number[] {
    return numbersOf(this.inner).slice(from, to);
  }
};
