/** The build makes vitest's matchers keep their state here, in place of `globalThis`. */
export const matcherState = {};
