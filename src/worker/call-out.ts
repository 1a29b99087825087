type Settled<Value> = { kind: 'returned'; value: Value } | { kind: 'threw'; error: unknown };

export type CallOutcome<Value> =
  | Settled<Value>
  /** The call was told to stop, and may not have. `late` is how it ends after all. */
  | { kind: 'timeout' | 'lost'; late: Promise<Settled<Value>> };

/** Runs user code under a timeout, and comes back on time even if that code ignores its signal. */
export function callOut<Value>(
  call: (signal: AbortSignal) => Value | PromiseLike<Value>,
  timeoutMs: number,
  stop: AbortSignal,
): Promise<CallOutcome<Value>> {
  const controller = new AbortController();
  const late = (async (): Promise<Settled<Value>> => {
    try {
      stop.throwIfAborted();
      return { kind: 'returned', value: await call(controller.signal) };
    } catch (error) {
      return { kind: 'threw', error };
    }
  })();
  if (stop.aborted) return Promise.resolve({ kind: 'lost', late });

  return new Promise((resolve) => {
    const finish = (outcome: CallOutcome<Value>) => {
      clearTimeout(timer);
      stop.removeEventListener('abort', onStop);
      resolve(outcome);
    };
    const giveUp = (kind: 'timeout' | 'lost') => {
      finish({ kind, late });
      controller.abort(
        kind === 'timeout' ? new DOMException('The call timed out', 'TimeoutError') : undefined,
      );
    };
    const onStop = () => giveUp('lost');
    const timer = setTimeout(giveUp, Math.min(timeoutMs, 2 ** 31 - 1), 'timeout');
    stop.addEventListener('abort', onStop);
    void late.then(finish);
  });
}
