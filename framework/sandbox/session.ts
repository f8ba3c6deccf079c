import { decode, encode, TooLarge } from "./codec.ts";
import { type Engine, STEPS_PER_POLL, type Supervisor, Uncaught } from "./engine.ts";
import { HostHandles } from "./handles.ts";
import { type Limit, MAX_KEPT_OUTPUT, Stopped } from "./limits.ts";
import { localize } from "./locale.ts";
import type { Plea, Reply, Request, Thrown } from "./protocol.ts";
import { type Act, Transcript } from "./transcript.ts";

export interface SessionOptions {
  seed: number;
  steps: number;
  /** Told before each call of the grader's, counted from 0, and with -1 before loading. It may throw `Stopped`. */
  beforeCall?: (index: number) => void;
  /** Receives what instrumented code reports, and returns false to stop it. */
  onProbe?: (event: unknown) => boolean;
}

/** An exception from the student's code. Its `name` is the one that the student's error has. */
export class StudentError extends Error {
  constructor(readonly thrown: Thrown) {
    super(thrown.message);
    this.name = thrown.name;
  }
}

export class MissingExport extends Error {
  constructor(
    readonly wanted: string,
    readonly found: string[],
  ) {
    super(`Nothing is named ${wanted}.`);
  }
}

/** One case: a fresh copy of the student's program, with one budget for everything that is asked of it. */
export class Session {
  readonly transcript = new Transcript((value) => this.handles.describe(value));
  /** Every exception that reached the grader, whether or not the grader caught it. */
  readonly errors: Thrown[] = [];
  readonly exportsUsed = new Set<string>();
  printed = "";
  stopped: Stopped | undefined;
  private readonly handles: HostHandles = new HostHandles((request, act) => this.request(request, act));
  /** The functions and classes found so far. Other exports can change, and are read each time. */
  private readonly callables = new Map<string, unknown>();
  private stepsLeft: number;
  private callbackDepth = 0;

  constructor(
    private readonly engine: Engine,
    private readonly entry: string,
    private readonly options: SessionOptions,
  ) {
    this.stepsLeft = options.steps;
    engine.reset(this.supervisor(), options.seed);
  }

  /** The student's module. Data is copied in and out; functions and instances keep their identity. */
  readonly module: Record<string, unknown> = new Proxy(
    {},
    { get: (_, name) => (typeof name === "string" ? this.export(name) : undefined) },
  );

  /** Whether the grader has been handed anything of the student's. */
  get wasUsed(): boolean {
    return this.exportsUsed.size > 0;
  }

  get stepsUsed(): number {
    return this.options.steps - this.stepsLeft;
  }

  /** Makes the next use of `module` load the student's files anew. */
  restart(): void {
    this.callables.clear();
    this.request(["restart"], { kind: "code", code: "/* The program starts afresh. */" });
  }

  /** Whether `value` is a proxy for something in the sandbox. */
  owns(value: unknown): boolean {
    return this.handles.describe(value) !== undefined;
  }

  /** Runs source code with the module's names in scope. */
  evaluate(code: string): unknown {
    return this.request(["evaluate", this.entry, code], { kind: "code", code });
  }

  /** A copy of `value` that outlives the session: each instance in it becomes its data. */
  detach(value: unknown): unknown {
    return this.handles.detach(value);
  }

  settle(promise: unknown): unknown {
    this.request(["watch", promise]);
    while (this.enter(() => this.engine.runJobs())) this.charge();
    const settled = this.request(["settled", promise], { kind: "await", promise }) as [unknown] | undefined;
    if (settled) return settled[0];
    throw this.fail({ type: "Error", name: "Error", message: "the promise never settled", stack: "" });
  }

  private export(name: string): unknown {
    if (this.callables.has(name)) return this.callables.get(name);
    if (!this.wasUsed) this.announceCall();
    const found = this.request(["export", this.entry, name]) as [unknown] | undefined;
    if (!found) throw new MissingExport(name, this.request(["exports", this.entry]) as string[]);
    this.exportsUsed.add(name);
    if (typeof found[0] === "function") this.callables.set(name, found[0]);
    this.transcript.nameExport(found[0], name);
    return found[0];
  }

  private request(request: Request, act?: Act): unknown {
    if (this.stopped) throw this.stopped;
    const text = encode(request, this.handles);
    // What a callback does is the student's doing, and no part of the steps that reproduce a failure.
    const entry = act && this.callbackDepth === 0 ? this.transcript.add(act) : undefined;
    if (entry) this.announceCall();
    const reply = this.enter(
      () => decode(this.engine.send(text, request[0] === "export"), this.handles) as Reply,
    );
    if (reply[0] === "too-large") throw this.stop("size");
    if (reply[0] === "throw") throw this.fail(reply[1]);
    if (entry) this.transcript.finish(entry, reply[1]);
    return reply[1];
  }

  private announceCall(): void {
    try {
      this.options.beforeCall?.(this.transcript.length - 1);
    } catch (error) {
      throw error instanceof Stopped ? this.stop(error.limit) : error;
    }
  }

  private enter<T>(action: () => T): T {
    let result: T;
    try {
      result = action();
    } catch (error) {
      if (error instanceof Uncaught) throw this.fail(error.thrown);
      // Recursion inside a built-in can use up the thread's own stack before the guest's.
      if (!this.stopped && !(error instanceof RangeError && this.engine.broken)) throw error;
      throw this.stop("stack");
    }
    // A limit counts even if the student's code caught the error and went on.
    if (this.stopped && !isThrow(result)) throw this.stopped;
    return result;
  }

  private fail(thrown: Thrown): Error {
    const limit = this.stopped?.limit ?? limitBehind(thrown);
    if (limit) {
      this.stopped = new Stopped(limit, this.stopped?.guestStack || thrown.stack);
      return this.stopped;
    }
    this.errors.push(thrown);
    return new StudentError(thrown);
  }

  private stop(limit: Limit): Stopped {
    this.stopped ??= new Stopped(limit);
    return this.stopped;
  }

  private charge(): void {
    this.stepsLeft -= STEPS_PER_POLL;
    if (this.stepsLeft < 0) this.stop("steps");
  }

  private supervisor(): Supervisor {
    return {
      poll: () => {
        this.charge();
        return this.stopped !== undefined;
      },
      outOfMemory: () => this.stop("memory"),
      answer: (plea) => {
        try {
          return encode(["value", this.grant(decode(plea, this.handles) as Plea)], this.handles);
        } catch (error) {
          return encode(error instanceof TooLarge ? ["too-large"] : ["throw", asThrown(error)]);
        }
      },
    };
  }

  private grant(plea: Plea): unknown {
    if (this.stopped) throw this.stopped;
    switch (plea[0]) {
      case "print":
        this.printed = `${this.printed}${plea[1]}\n`.slice(0, MAX_KEPT_OUTPUT + 1);
        return undefined;
      case "flood":
        throw this.stop("output");
      case "locale":
        return localize(plea[1], plea[2], plea[3]);
      case "probe":
        if (this.options.onProbe?.(plea[1]) === false) throw this.stop("steps");
        return undefined;
      case "callback":
        this.callbackDepth++;
        try {
          return this.handles.callBack(plea[1], plea[2]);
        } finally {
          this.callbackDepth--;
        }
    }
  }
}

function isThrow(reply: unknown): boolean {
  return Array.isArray(reply) && reply[0] === "throw";
}

function limitBehind({ name, message }: Thrown): Limit | undefined {
  if (message === "stack overflow" && (name === "InternalError" || name === "SyntaxError")) return "stack";
  return name === "InternalError" && /^(out of memory|string too long)/.test(message) ? "memory" : undefined;
}

/** The host's stack stays on this side: it would name the grader's files. */
function asThrown(error: unknown): Thrown {
  if (error instanceof StudentError) return error.thrown;
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  return { type: name, name, message, stack: "" };
}
