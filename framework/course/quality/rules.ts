import type { Rule } from "../rule.ts";
import { exposedState } from "./exposure.ts";
import { repeatedCode } from "./repetition.ts";
import { deepNesting, longFunctions } from "./size.ts";
import { anyTypes, deadCode, typeErrors } from "./types.ts";

export interface QualityLimits {
  /** The most lines of code in a function, without blank lines and comments. The default is 30. */
  lines?: number;
  /** The most branches and loops inside each other. The default is 3. */
  depth?: number;
}

/** Seven rules on the quality of code, by name, for the `rules` of a rubric's row. */
export function qualityRules({ lines = 30, depth = 3 }: QualityLimits = {}): Record<string, Rule> {
  return {
    "has no type errors": { inspect: typeErrors },
    "does not use any": { inspect: anyTypes },
    "keeps changeable state private": { inspect: exposedState },
    "has short functions": { inspect: (source) => longFunctions(source, lines) },
    "has shallow functions": { inspect: (source) => deepNesting(source, depth) },
    "does not repeat itself": { inspect: repeatedCode },
    "has no dead code": { inspect: deadCode },
  };
}
