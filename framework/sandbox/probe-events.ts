/** What instrumented code reports to the host. */
export type ProbeEvent =
  /** The loop that has gone round most often, of those that are still running. */
  | { kind: "loop"; file: string; line: number }
  /** `text`, such as `rows[i]`, gave undefined. */
  | { kind: "miss"; text: string; index: string; length?: number }
  /** A line has run. */
  | {
      kind: "step";
      file: string;
      line: number;
      depth: number;
      variables: Record<string, string>;
      result?: string;
      reads?: number[][];
    };
