// The other end of analysis/probes/invocations.ts.
import type { Invoked } from "../probe-events.ts";
import { classOf } from "../show.ts";

/** The outcome of a switch that has entered no case. */
const NO_CASE = -1;

interface Frame {
  record: Invoked;
  /** The call or the read that it is making. */
  site?: string;
}

function frameFor(span: string, site?: string, receiver?: number): Frame {
  return {
    record: {
      function: span,
      site,
      receiver,
      result: undefined,
      draws: 0,
      sites: [],
      branches: [],
      invocations: [],
    },
  };
}

let receivers: Map<unknown, number> | undefined;
const callers: Frame[] = [];
let current = frameFor("");

function numberOf(receiver: unknown): number | undefined {
  if (Object(receiver) !== receiver) return undefined;
  if (!receivers?.has(receiver)) receivers?.set(receiver, receivers.size);
  return receivers?.get(receiver);
}

function summaryOf(value: unknown): unknown {
  if (Object(value) !== value) return value;
  return { name: typeof value === "function" ? value.name : classOf(value as object) };
}

function branch<T>(condition: string, outcome: boolean | number, value: T): T {
  current.record.branches.push({ condition, outcome });
  return value;
}

export const invocationProbes = {
  watchInvocations(): void {
    if (receivers) return;
    receivers = new Map();
    const { random } = Math;
    Math.random = () => {
      current.record.draws++;
      return random();
    };
  },
  /** What has been called since the last time. */
  takeInvocations: (): Invoked[] => current.record.invocations.splice(0),

  begin(span: string, receiver: unknown, passed: unknown): unknown {
    const frame = frameFor(span, current.site, numberOf(receiver));
    current.record.invocations.push(frame.record);
    callers.push(current);
    current = frame;
    return passed;
  },
  gives(value: unknown): unknown {
    current.record.result = summaryOf(value);
    return value;
  },
  end(passed: unknown): unknown {
    current = callers.pop() ?? current;
    return passed;
  },
  calling(span: string): [] {
    current.site = span;
    if (!current.record.sites.includes(span)) current.record.sites.push(span);
    return [];
  },
  reading(span: string, owner: unknown): unknown {
    current.site = span;
    return owner;
  },

  condition: (span: string, value: unknown): unknown => branch(span, !!value, value),
  /** With anything but a boolean, `a || b` gives a default and asks no question. */
  operand: (span: string, value: unknown): unknown =>
    typeof value === "boolean" ? branch(span, value, value) : value,
  choice: (span: string, value: unknown): unknown => branch(span, NO_CASE, value),
  chosen(span: string, clause: number): void {
    const choice = current.record.branches.findLast(({ condition }) => condition === span);
    if (choice?.outcome === NO_CASE) choice.outcome = clause;
  },
};
