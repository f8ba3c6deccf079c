// Hint: subList gives one number too many. The position to is not included.
import * as Right from "../../src/decorators.ts";

export * from "../../src/decorators.ts";

export class SubList extends Right.SubList {
  override subList(from: number, to: number): number[] {
    return super.subList(from, to + 1);
  }
}
