/** A UML class diagram, before it is laid out. */
export interface Diagram {
  boxes: Box[];
  links: Link[];
}

export interface Box {
  name: string;
  file: string;
  stereotype?: "interface" | "abstract" | "enumeration" | "type" | "module";
  attributes: Member[];
  operations: Member[];
}

export interface Member {
  /** As UML writes it: `+ name(parameter: Type): Type`. */
  text: string;
  isStatic?: boolean;
  isAbstract?: boolean;
}

/** Joins two boxes, by their places in the list. */
export interface Link {
  from: number;
  to: number;
  kind: "extends" | "implements" | "has" | "uses";
  /** For `has`: how many. */
  multiplicity?: "1" | "0..1" | "*";
}

// A parent is ranked above its children, so those two arrows are drawn backwards.
const ARROWS: Record<Link["kind"], string> = {
  extends: "dir=back arrowtail=empty arrowsize=1.4 weight=4",
  implements: "dir=back arrowtail=empty arrowsize=1.4 weight=4 style=dashed",
  has: "arrowhead=vee weight=2",
  uses: 'arrowhead=vee style=dashed color="#7a8599"',
};

/** The diagram in Graphviz's language. */
export function toDot({ boxes, links }: Diagram): string {
  const edges = links.map(({ from, to, kind, multiplicity }) => {
    const ends = kind === "extends" || kind === "implements" ? `${to} -> ${from}` : `${from} -> ${to}`;
    return `${ends} [class=${kind} ${ARROWS[kind]} headlabel="${multiplicity ?? ""}"]`;
  });
  return [
    'digraph "Class diagram" {',
    // Boxes are wide and low, so they pack best in columns.
    "graph [rankdir=LR pad=0.3 nodesep=0.25 ranksep=0.9]",
    "node [shape=plain fontname=Helvetica fontsize=11]",
    "edge [fontname=Helvetica fontsize=11 labeldistance=1.8]",
    ...boxes.map((box, index) => `${index} [label=<${tableOf(box)}>]`),
    ...edges,
    "}",
  ].join("\n");
}

function tableOf({ name, stereotype, attributes, operations }: Box): string {
  const title = `${stereotype ? `«${stereotype}»<br/>` : ""}<b>${escaped(name)}</b>`;
  const isClass = stereotype === undefined || stereotype === "abstract";
  const compartments = [attributes, operations]
    .filter((members) => isClass || members.length > 0)
    .map((members) => `<tr><td align="left">${members.map(lineOf).join("")}</td></tr>`);
  const head = `<tr><td bgcolor="${stereotype === "module" ? "#eef0f4" : "#dcebff"}">${title}</td></tr>`;
  return `<table border="0" cellborder="1" cellspacing="0" cellpadding="6">${head}${compartments.join("")}</table>`;
}

function lineOf({ text, isStatic, isAbstract }: Member): string {
  const tag = isStatic ? "u" : isAbstract ? "i" : undefined;
  return `${tag ? `<${tag}>${escaped(text)}</${tag}>` : escaped(text)}<br align="left"/>`;
}

/** A label is XML, in which a backslash starts an escape of Graphviz's own. */
function escaped(text: string): string {
  const names: Record<string, string> = {
    "&": "&amp;",
    "<": "&lt;",
    ">": "&gt;",
    '"': "&quot;",
    "\\": "\\\\",
  };
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ")
    .replace(/[&<>"\\]/g, (symbol) => names[symbol] ?? "");
}
