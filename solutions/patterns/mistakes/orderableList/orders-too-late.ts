// Hint: order only takes effect at the next add. It has to rearrange the numbers that are already there.
import * as Right from "../../src/orderableList.ts";
import type { Ordering } from "../../src/types.ts";

export * from "../../src/orderableList.ts";

export class OrderableList extends Right.OrderableList {
  private next: Ordering = new Right.SortedOrder();

  override order(ordering: Ordering): void {
    this.next = ordering;
  }

  override addAll(values: Iterable<number>): void {
    super.order({ arrange: (items) => [...items] });
    super.addAll(values);
    super.order(this.next);
  }
}
