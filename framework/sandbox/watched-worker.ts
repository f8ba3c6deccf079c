import { parentPort, type ResourceLimits, Worker, workerData } from "node:worker_threads";
import { Fault, type Place } from "../base/fault.ts";

// biome-ignore lint/suspicious/noExplicitAny: the only parameter type that every method's is assignable to
type Methods = Record<string, (...args: any[]) => unknown>;

type Call = { method: string; args: unknown[] };

type Answer = { value: unknown } | { error: Error } | { reason: string; place: Place | undefined };

const POLL_MS = 50;

/** The shared slots: a count of pulses, two numbers for the position, and whether the answer is on its way. */
const PULSE_SLOTS = 4;
const ANSWERED = 3;

/** A starved or sleeping machine is not the code's fault, but it is not waited for without end either. */
const MAX_STRETCH = 20;

/** A worker ran too long without a sign of life, or filled its heap, and was ended. */
export class Killed extends Error {
  /** @param position what the worker last passed to `pulse`. */
  constructor(
    readonly reason: "time" | "memory",
    readonly position: number[],
  ) {
    super(`A worker thread ran out of ${reason}.`);
  }
}

/** Calls methods in a worker thread, one at a time, and replaces the worker if a call runs away. */
export class WatchedWorker<Api extends Methods> {
  private readonly pulses = new Int32Array(new SharedArrayBuffer(PULSE_SLOTS * 4));
  private worker: Worker | undefined;
  /** Settles once the present worker has taken its set-up. */
  private ready: Promise<unknown> | undefined;
  private setup: unknown;
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;

  /** The worker starts to load at once, but does not keep the process alive until it is set up. */
  constructor(
    private readonly file: string,
    private readonly data: object,
    private readonly resourceLimits: ResourceLimits,
  ) {
    this.start();
  }

  /** Gives this worker, and each that replaces it, what it makes its methods from. */
  setUp(setup: unknown): void {
    this.setup = setup;
    this.connect();
  }

  /** @param seconds how long the call may go without a `pulse`. */
  call<Name extends keyof Api>(
    seconds: number,
    method: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    const result = this.queue.then(() => this.send(seconds, { method, args }));
    this.queue = result.catch(() => undefined);
    return result as Promise<Awaited<ReturnType<Api[Name]>>>;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.worker?.terminate();
  }

  private start(): Worker {
    const { resourceLimits, data, pulses } = this;
    const worker = new Worker(this.file, { workerData: { ...data, pulses }, resourceLimits });
    // Standard output belongs to the report, whatever a grader prints.
    worker.stdout.unpipe(process.stdout).pipe(process.stderr, { end: false });
    worker.on("error", () => undefined).unref();
    worker.once("exit", () => {
      if (this.worker === worker) this.worker = undefined;
    });
    this.worker = worker;
    this.ready = undefined;
    return worker;
  }

  private connect(): Worker {
    const worker = this.worker ?? this.start();
    if (this.ready) return worker;
    worker.ref();
    worker.postMessage(this.setup);
    this.ready = nextMessage(worker);
    this.ready.catch(() => undefined);
    return worker;
  }

  private async send(seconds: number, message: unknown): Promise<unknown> {
    if (this.closed) throw new Error("The worker has been closed.");
    const worker = this.connect();
    await this.ready;
    this.pulses.fill(-1);
    worker.postMessage(message);
    let timer: NodeJS.Timeout | undefined;
    const overdue = new Promise<never>((_, reject) => {
      const isOverdue = stopwatch(seconds, this.pulses);
      timer = setInterval(() => isOverdue() && reject(this.kill(worker, "time")), POLL_MS);
    });
    try {
      const answer = (await Promise.race([nextMessage(worker), overdue])) as Answer;
      if ("value" in answer) return answer.value;
      throw "error" in answer ? answer.error : new Fault(answer.reason, answer.place);
    } catch (error) {
      throw (error as { code?: string }).code === "ERR_WORKER_OUT_OF_MEMORY"
        ? this.kill(worker, "memory")
        : error;
    } finally {
      clearInterval(timer);
    }
  }

  private kill(worker: Worker, reason: Killed["reason"]): Killed {
    this.worker = undefined;
    void worker.terminate();
    return new Killed(reason, [...this.pulses.slice(1, ANSWERED)]);
  }
}

function nextMessage(worker: Worker): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const settle = (finish: (outcome: unknown) => void) => (outcome: unknown) => {
      worker.off("message", onMessage).off("error", onError).off("exit", onExit);
      finish(outcome);
    };
    const onMessage = settle(resolve);
    const onError = settle(reject);
    const onExit = settle(() => reject(new Error("A worker thread ended before it answered.")));
    worker.on("message", onMessage).on("error", onError).on("exit", onExit);
  });
}

/** Says when `seconds` have passed since the last pulse, both on the clock and on a processor. */
function stopwatch(seconds: number, pulses: Int32Array): () => boolean {
  let last = { beat: pulses[0], time: performance.now(), usage: process.cpuUsage() };
  return () => {
    // After a busy spell of this thread, its timers run before it reads the answer.
    if (Atomics.load(pulses, ANSWERED) === 1) return false;
    const beat = Atomics.load(pulses, 0);
    if (beat !== last.beat) last = { beat, time: performance.now(), usage: process.cpuUsage() };
    const waited = (performance.now() - last.time) / 1000;
    const { user, system } = process.cpuUsage(last.usage);
    return waited >= seconds && ((user + system) / 1e6 >= seconds * 0.8 || waited >= seconds * MAX_STRETCH);
  };
}

/** Tells the watchdog that this worker is alive, and where it is. */
export function pulse(...position: number[]): void {
  const pulses: Int32Array | undefined = workerData?.pulses;
  pulses?.set(position, 1);
  if (pulses) Atomics.add(pulses, 0, 1);
}

/** The worker's side: answers calls with the methods that `create` makes from the worker's set-up. */
export function serve<Setup>(create: (setup: Setup) => Methods): void {
  parentPort?.once("message", (setup: Setup) => {
    const methods = create(setup);
    parentPort?.on("message", ({ method, args }: Call) => answerWith(() => methods[method]?.(...args)));
    parentPort?.postMessage("ready");
  });
}

async function answerWith(work: () => unknown): Promise<void> {
  let answer: Answer;
  try {
    answer = { value: await work() };
  } catch (error) {
    answer =
      error instanceof Fault ? { reason: error.reason, place: error.place } : { error: error as Error };
  }
  Atomics.store(workerData.pulses, ANSWERED, 1);
  parentPort?.postMessage(answer);
}
