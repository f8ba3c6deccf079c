const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const cleanUps = new Set<() => void>();

/**
 * Has Ctrl+C call `cleanUp` before it ends the process, until the function that this returns is called.
 * Meanwhile the signal waits for synchronous code, so none of a teacher's, which may never end, should run.
 */
export function onInterrupt(cleanUp: () => void): () => void {
  if (cleanUps.size === 0) for (const signal of SIGNALS) process.prependListener(signal, interrupt);
  cleanUps.add(cleanUp);
  // A signal that is waiting would be lost with its listener. Two turns on, it has been delivered.
  return () => void setImmediate(() => setImmediate(forget, cleanUp));
}

/** Lets synchronous `work` finish before Ctrl+C ends the process. */
export function uninterrupted<T>(work: () => T): T {
  const release = onInterrupt(() => undefined);
  try {
    return work();
  } finally {
    release();
  }
}

function forget(cleanUp: () => void): void {
  cleanUps.delete(cleanUp);
  if (cleanUps.size === 0) for (const signal of SIGNALS) process.off(signal, interrupt);
}

function interrupt(signal: NodeJS.Signals): void {
  for (const cleanUp of cleanUps) {
    forget(cleanUp);
    cleanUp();
  }
  // A command that listens for the signal has its own way to end.
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}
