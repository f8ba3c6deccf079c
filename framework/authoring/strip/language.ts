import type { Node } from "ts-morph";
import { isJavaScript as isJavaScriptPath } from "../../analysis/files.ts";

/** A stub is in the language of its solution. */
export function isJavaScript(node: Node): boolean {
  return isJavaScriptPath(node.getSourceFile().getFilePath());
}

/** Stands where a value has to be, and fits any type. */
export function noValue(node: Node): string {
  return isJavaScript(node) ? "undefined" : "undefined as never";
}

export const GIVE_VALUE = "// TODO: give it its value";
