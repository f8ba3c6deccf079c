import type { List, Ordering } from "./types.ts";

/** Door 2: a view of a list whose text is `(1, 2, 3)`. */
export class FancyString implements List {
  constructor(list: List) {
    throw new Error("TODO: write the constructor of FancyString");
  }

  toString(): string {
    throw new Error("TODO: write FancyString.toString");
  }

  add(value: number): void {
    throw new Error("TODO: write FancyString.add");
  }

  addAll(values: Iterable<number>): void {
    throw new Error("TODO: write FancyString.addAll");
  }

  get(index: number): number {
    throw new Error("TODO: write FancyString.get");
  }

  indexOf(value: number): number {
    throw new Error("TODO: write FancyString.indexOf");
  }

  order(ordering: Ordering): void {
    throw new Error("TODO: write FancyString.order");
  }

  size(): number {
    throw new Error("TODO: write FancyString.size");
  }
}

/** Door 2: a view of a list in which `get`, `indexOf` and `toString` see the elements backwards. */
export class Reverse implements List {
  constructor(list: List) {
    throw new Error("TODO: write the constructor of Reverse");
  }

  get(index: number): number {
    throw new Error("TODO: write Reverse.get");
  }

  indexOf(value: number): number {
    throw new Error("TODO: write Reverse.indexOf");
  }

  toString(): string {
    throw new Error("TODO: write Reverse.toString");
  }

  add(value: number): void {
    throw new Error("TODO: write Reverse.add");
  }

  addAll(values: Iterable<number>): void {
    throw new Error("TODO: write Reverse.addAll");
  }

  order(ordering: Ordering): void {
    throw new Error("TODO: write Reverse.order");
  }

  size(): number {
    throw new Error("TODO: write Reverse.size");
  }
}

/** Door 2: a view of a list that can also give a part of it. */
export class SubList implements List {
  constructor(list: List) {
    throw new Error("TODO: write the constructor of SubList");
  }

  /** The elements from position `from` up to, but not including, position `to`. */
  subList(from: number, to: number): number[] {
    throw new Error("TODO: write SubList.subList");
  }

  add(value: number): void {
    throw new Error("TODO: write SubList.add");
  }

  addAll(values: Iterable<number>): void {
    throw new Error("TODO: write SubList.addAll");
  }

  get(index: number): number {
    throw new Error("TODO: write SubList.get");
  }

  indexOf(value: number): number {
    throw new Error("TODO: write SubList.indexOf");
  }

  order(ordering: Ordering): void {
    throw new Error("TODO: write SubList.order");
  }

  size(): number {
    throw new Error("TODO: write SubList.size");
  }

  toString(): string {
    throw new Error("TODO: write SubList.toString");
  }
}
