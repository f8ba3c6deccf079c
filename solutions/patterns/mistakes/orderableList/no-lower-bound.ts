// Hint: get checks only one end of the list. What about a position below 0?
import * as Right from "../../src/orderableList.ts";

export * from "../../src/orderableList.ts";

export class OrderableList extends Right.OrderableList {
  override get(index: number): number {
    return index < 0 ? (undefined as never) : super.get(index);
  }
}
