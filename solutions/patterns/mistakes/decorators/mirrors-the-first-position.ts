// Hint: When a number is there twice, the first one that Reverse sees is the last one in the list beneath.
import type { List, Ordering } from "../../src/types.ts";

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
    const index = this.list.indexOf(value);
    return index < 0 ? -1 : this.size() - 1 - index;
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
