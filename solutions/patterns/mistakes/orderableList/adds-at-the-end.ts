// Hint: A new number lands at the end. After adding, the list has to be in its current order again.
import * as Right from "../../src/orderableList.ts";

export * from "../../src/orderableList.ts";

export class OrderableList extends Right.OrderableList {
  override addAll(values: Iterable<number>): void {
    super.order({ arrange: (items) => [...items] });
    super.addAll(values);
  }
}
