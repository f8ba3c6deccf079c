import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { HighlightStyle, type LRLanguage } from "@codemirror/language";
import { highlightCode, tags } from "@lezer/highlight";

/** The colours are in editor.css. */
export const HIGHLIGHTING = HighlightStyle.define([
  { tag: tags.comment, class: "code-comment" },
  { tag: [tags.string, tags.special(tags.string), tags.regexp], class: "code-text" },
  { tag: [tags.keyword, tags.self], class: "code-keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "code-value" },
  { tag: [tags.typeName, tags.className], class: "code-type" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
    ],
    class: "code-function",
  },
]);

export function languageOf(path: string): LRLanguage | undefined {
  if (/\.[cm]?ts$/.test(path)) return typescriptLanguage;
  return /\.[cm]?js$/.test(path) ? javascriptLanguage : undefined;
}

/** Code outside the editor, in the same colours. */
export function highlighted(code: string): HTMLElement {
  const element = document.createElement("code");
  const add = (text: string, className = ""): void =>
    element.append(Object.assign(document.createElement("span"), { textContent: text, className }));
  highlightCode(code, typescriptLanguage.parser.parse(code), HIGHLIGHTING, add, () => add("\n"));
  return element;
}
