/** `make test-all` sets this. Without it the slowest tests take a share of their cases, to keep a run under ten minutes. */
export const IS_THOROUGH = process.env.THOROUGH === "1";
