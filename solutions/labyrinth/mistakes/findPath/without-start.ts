// Hint: Look at the two ends of your path. It holds both, in order: from is first, and to is last.
import * as Right from "../../src/findPath.ts";

export const findPath: typeof Right.findPath = (...trip) => Right.findPath(...trip)?.slice(1) ?? null;
