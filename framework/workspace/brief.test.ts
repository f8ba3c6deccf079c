import { expect, it } from "vitest";
import { sectionOf } from "./brief.ts";

const BRIEF = `# Lists

Welcome.

## Door 2: Sorted lists

Keep order.

## Door 1: \`Lists\`

Link them.

~~~sh
## not a heading
~~~

### Example

One.

## Handing in

Zip it.`;

it("takes a task's section with its subsections, from the heading that fits best", () => {
  expect(sectionOf(BRIEF, "Lists")).toMatch(/^Link them\..*not a heading.*### Example\n\nOne\.$/s);
  expect(sectionOf(BRIEF, "Sorted lists")).toBe("Keep order.");
  expect(sectionOf(BRIEF, "Trees")).toBe("");
});
