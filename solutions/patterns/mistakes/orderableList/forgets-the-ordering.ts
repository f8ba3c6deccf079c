// Hint: order rearranges the list once, and the next add undoes it. What does the list have to remember?
import * as Right from "../../src/orderableList.ts";

export * from "../../src/orderableList.ts";

export class OrderableList extends Right.OrderableList {
  override addAll(values: Iterable<number>): void {
    super.order(new Right.SortedOrder());
    super.addAll(values);
  }
}
