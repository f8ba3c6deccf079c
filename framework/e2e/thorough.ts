/** `make test-all` sets this. Without it the slowest tests are left out, to keep a run to about ten minutes. */
export const IS_THOROUGH = process.env.THOROUGH === "1";
