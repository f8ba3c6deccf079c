// Hint: get throws an Error, and it has to be a RangeError.
import * as Right from "../../src/orderableList.ts";

export * from "../../src/orderableList.ts";

export class OrderableList extends Right.OrderableList {
  override get(index: number): number {
    if (index < 0 || index >= this.size()) throw new Error(`The list has no position ${index}.`);
    return super.get(index);
  }
}
