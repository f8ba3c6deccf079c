// Hint: When a number is there twice, the first one that Reverse sees is the last one in the list beneath.
import * as Right from "../../src/decorators.ts";

export * from "../../src/decorators.ts";

export class Reverse extends Right.Reverse {
  override indexOf(value: number): number {
    const index = this.list.indexOf(value);
    return index < 0 ? -1 : this.size() - 1 - index;
  }
}
