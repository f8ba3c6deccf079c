import type { Engine } from "./engine.ts";

/** One request of the grader's, and the reply to it, as they crossed the sandbox's wall. */
export interface Exchange {
  request: string;
  reply: string;
  isOpening: boolean;
  /** The number of the grader's latest call. */
  call: number;
}

/** Characters. A longer dialogue is not kept. */
export const MAX_DIALOGUE = 10_000;

/**
 * Whether the loaded program, from a fresh start, gives just these replies and does nothing else: it prints
 * nothing, and ends before QuickJS first asks whether to stop.
 */
export function replay(
  engine: Engine,
  dialogue: readonly Exchange[],
  seed: number,
  mayCall: (call: number) => boolean,
): boolean {
  let hasStrayed = false;
  const stray = (): true => {
    hasStrayed = true;
    return true;
  };
  engine.reset({ poll: stray, outOfMemory: stray, answer: () => stray() && '["too-large"]' }, seed);
  try {
    return dialogue.every(
      ({ request, reply, isOpening, call }) =>
        mayCall(call) && engine.send(request, isOpening) === reply && !hasStrayed,
    );
  } catch {
    // The case is run in full, which meets the same error and knows what to make of it.
    return false;
  }
}
