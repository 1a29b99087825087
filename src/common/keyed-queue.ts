/** Runs work one at a time for each key, in the order asked. */
export class KeyedQueue {
  private readonly tails = new Map<string, Promise<unknown>>();

  run<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const done = this.tails.get(key)?.then(work) ?? work();
    const tail: Promise<unknown> = done
      .catch(() => undefined)
      .then(() => this.tails.get(key) === tail && this.tails.delete(key));
    this.tails.set(key, tail);
    return done;
  }

  /** Takes the keys in one order, so that two callers never wait for each other. */
  runUnderAll<Value>(keys: readonly string[], work: () => Promise<Value>): Promise<Value> {
    const [first, ...rest] = [...new Set(keys)].sort();
    return first === undefined ? work() : this.run(first, () => this.runUnderAll(rest, work));
  }
}
