export interface Rubric {
  rows: readonly Row[];
}

/** A line of the rubric. Its score is the sum of the tasks, checks and rules that name it. */
export interface Row {
  id: string;
  title: string;
  points: number;
  /** The teacher gives this row's score, and it is pending until then. */
  manual?: boolean;
  /** Extra credit: it adds to the score, but not to the maximum. */
  extra?: boolean;
}
