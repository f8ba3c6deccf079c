// Hint: A decorator that copies the numbers goes stale when the list changes. Keep the list itself, and ask
// it each time.
import type { List, Ordering } from "../../src/types.ts";

abstract class ListDecorator implements List {
  private readonly copy: number[];

  constructor(protected readonly list: List) {
    this.copy = Array.from({ length: list.size() }, (_, index) => list.get(index));
  }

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
    return this instanceof Reverse ? this.copy.toReversed() : this.copy;
  }
}

export class FancyString extends ListDecorator {
  override toString(): string {
    return `(${this.elements().join(", ")})`;
  }
}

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

export class SubList extends ListDecorator {
  subList(from: number, to: number): number[] {
    return this.elements().slice(from, to);
  }
}
