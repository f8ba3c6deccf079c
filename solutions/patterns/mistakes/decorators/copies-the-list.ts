// Hint: A decorator that copies the numbers goes stale when the list changes. Keep the list itself, and ask
// it each time.
import * as Right from "../../src/decorators.ts";

export class FancyString extends Right.FancyString {
  private readonly copy = super.elements();

  protected override elements(): number[] {
    return this.copy;
  }
}

export class Reverse extends Right.Reverse {
  private readonly copy = super.elements();

  protected override elements(): number[] {
    return this.copy;
  }
}

export class SubList extends Right.SubList {
  private readonly copy = super.elements();

  protected override elements(): number[] {
    return this.copy;
  }
}
