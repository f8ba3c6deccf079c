// Hint: get throws for the number 0, which counts as false in an if. Test the position, and not the number
// that is there.
import * as Right from "../../src/orderableList.ts";

export * from "../../src/orderableList.ts";

export class OrderableList extends Right.OrderableList {
  override get(index: number): number {
    const item = super.get(index);
    if (!item) throw new RangeError(`The list has no position ${index}.`);
    return item;
  }
}
