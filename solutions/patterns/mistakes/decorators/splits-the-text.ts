// Hint: The text of the list beneath is no safe way to its numbers: a minus sign looks like a separator.
// Use size and get.
import * as Right from "../../src/decorators.ts";

export * from "../../src/decorators.ts";

export class FancyString extends Right.FancyString {
  override toString(): string {
    return `(${this.list.toString().split("-").join(", ")})`;
  }
}
