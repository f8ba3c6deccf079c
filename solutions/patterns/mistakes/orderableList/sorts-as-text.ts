// Hint: With no argument, sort compares numbers as text, so 10 comes before 9. Give it a function that
// compares two numbers.
import * as Right from "../../src/orderableList.ts";

export * from "../../src/orderableList.ts";

export class SortedOrder extends Right.SortedOrder {
  override arrange(items: readonly number[]): number[] {
    return items.toSorted();
  }
}

export class ReverseSortedOrder extends Right.ReverseSortedOrder {
  override arrange(items: readonly number[]): number[] {
    return items.toSorted().reverse();
  }
}

export class OrderableList extends Right.OrderableList {
  constructor() {
    super();
    this.order(new SortedOrder());
  }
}
