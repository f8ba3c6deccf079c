import { expect, it } from "vitest";
import { sectionOf, standalone } from "./brief.ts";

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

it("gives a section the images that it shows, even one whose address is defined elsewhere", () => {
  const brief = "## One\n\n![a][fig]\n\n## Two\n\n![b](b.png)\n\n[fig]: <my a.png>";
  expect(standalone(sectionOf(brief, "One"), brief, { "my a.png": "data:A", "b.png": "data:B" })).toBe(
    "[fig]: <my a.png>\n\n[image:my%20a.png]: data:A\n\n![a][fig]",
  );
});
