/** What handing in late costs. A time is written as `2027-04-11 23:59`, with or without an offset. */
export interface LatePolicy {
  /** With no deadline, here or in `--due`, nothing is late. */
  deadline?: string;
  /** Where days are counted, and where a time with no offset is: `America/Los_Angeles`. */
  timezone?: string;
  /**
   * The percentage of the full score that is lost on day 1, on day 2 and so on. The last holds from then on.
   * The default is 3 a day for a week, then 40, 60 and 90.
   */
  schedule?: readonly number[];
  /** When the solution is posted. Work that arrives after it is not accepted. */
  cutoff?: string;
}

export const DEFAULT_SCHEDULE: readonly number[] = [3, 6, 9, 12, 15, 18, 21, 40, 60, 90];
