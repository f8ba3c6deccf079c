// Hint: sort rearranges the very array that it is called on. arrange has to work on a copy.
import * as Right from "../../src/orderableList.ts";

export * from "../../src/orderableList.ts";

export class SortedOrder extends Right.SortedOrder {
  override arrange(items: readonly number[]): number[] {
    return (items as number[]).sort((left, right) => left - right);
  }
}

export class ReverseSortedOrder extends Right.ReverseSortedOrder {
  override arrange(items: readonly number[]): number[] {
    return (items as number[]).sort((left, right) => right - left);
  }
}
