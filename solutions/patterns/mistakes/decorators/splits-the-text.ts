// Hint: The text of the list beneath is no safe way to its numbers: a minus sign looks like a separator.
// Use size and get.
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
    return `(${this.list.toString().split("-").join(", ")})`;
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
