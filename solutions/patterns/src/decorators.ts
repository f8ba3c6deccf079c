import type { List, Ordering } from "./types.ts";

abstract class ListDecorator implements List {
  constructor(protected readonly list: List) {}

  add(value: number): void {
    this.list.add(value);
  }

  addAll(values: Iterable<number>): void {
    this.list.addAll(values);
  }

  get(index: number): number {
    return this.list.get(index);
  }

  indexOf(value: number): number {
    return this.list.indexOf(value);
  }

  order(ordering: Ordering): void {
    this.list.order(ordering);
  }

  size(): number {
    return this.list.size();
  }

  toString(): string {
    return this.list.toString();
  }

  protected elements(): number[] {
    return Array.from({ length: this.size() }, (_, index) => this.get(index));
  }
}

/** Door 2: a view of a list whose text is `(1, 2, 3)`. */
export class FancyString extends ListDecorator {
  override toString(): string {
    return `(${this.elements().join(", ")})`;
  }
}

/** Door 2: a view of a list in which `get`, `indexOf` and `toString` see the elements backwards. */
export class Reverse extends ListDecorator {
  override get(index: number): number {
    return this.list.get(this.size() - 1 - index);
  }

  override indexOf(value: number): number {
    return this.elements().indexOf(value);
  }

  override toString(): string {
    return this.elements().join("-");
  }
}

/** Door 2: a view of a list that can also give a part of it. */
export class SubList extends ListDecorator {
  /** The elements from position `from` up to, but not including, position `to`. */
  subList(from: number, to: number): number[] {
    return this.elements().slice(from, to);
  }
}
