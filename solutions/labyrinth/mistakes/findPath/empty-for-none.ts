// Hint: When there is no way, return null. An empty array is something else.
import * as Right from "../../src/findPath.ts";

export const findPath: typeof Right.findPath = (...trip) => Right.findPath(...trip) ?? [];
