/** Where jest and vitest differ, whose way the running file expects. */
export const dialect = {
  isJest: false,
  /** On the sandbox's clock. It is generous, since a setting in a config file is not read. */
  timeout: 60_000,
};
