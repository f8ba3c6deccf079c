// Hint: ReverseSortedOrder turns round whatever order it is given. It has to put the largest first, from
// any order.
import * as Right from "../../src/orderableList.ts";

export * from "../../src/orderableList.ts";

export class ReverseSortedOrder extends Right.ReverseSortedOrder {
  override arrange(items: readonly number[]): number[] {
    return items.toReversed();
  }
}
