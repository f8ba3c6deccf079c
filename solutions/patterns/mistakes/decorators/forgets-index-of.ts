// Hint: Reverse gives positions as the list beneath counts them. indexOf has to count from the other end
// too.
import * as Right from "../../src/decorators.ts";

export * from "../../src/decorators.ts";

export class Reverse extends Right.Reverse {
  override indexOf(value: number): number {
    return this.list.indexOf(value);
  }
}
