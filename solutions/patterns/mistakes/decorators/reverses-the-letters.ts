// Hint: Reverse turns the text round letter by letter, so 12 becomes 21. Turn the numbers round, and then
// write them.
import * as Right from "../../src/decorators.ts";

export * from "../../src/decorators.ts";

export class Reverse extends Right.Reverse {
  override toString(): string {
    return [...this.list.toString()].reverse().join("");
  }
}
