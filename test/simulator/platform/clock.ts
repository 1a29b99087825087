export const SECOND = 1_000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export class Timer {
  readonly at: number;
  fire: (() => void) | undefined;

  constructor(at: number, fire: () => void) {
    this.at = at;
    this.fire = fire;
  }

  cancel(): void {
    this.fire = undefined;
  }
}

export const never = () => new Promise<never>(() => undefined);

/** Time that moves only when nothing else can: from one timer to the next, one at a time. */
export class Clock {
  now: number;
  /** Set while the clock waits for something outside the process, whose own timers must be real ones. */
  isOutside = false;
  /** The latest first. */
  private readonly timers: Timer[] = [];
  private readonly errands: (() => Promise<unknown>)[] = [];
  private holds = 0;

  constructor(now: number) {
    this.now = now;
  }

  after(ms: number, fire: () => void): Timer {
    const timer = new Timer(this.now + Math.max(Math.ceil(ms), 0), fire);
    if (this.holds > 0 && timer.at === this.now) {
      this.errands.push(async () => timer.fire?.());
      return timer;
    }
    let [low, high] = [0, this.timers.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.timers[middle]!.at > timer.at) low = middle + 1;
      else high = middle;
    }
    this.timers.splice(low, 0, timer);
    return timer;
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  /** Real I/O takes no time, and is done one call at a time, so that its speed decides nothing. */
  outside<Value>(call: () => Promise<Value>): Promise<Value> {
    return new Promise((resolve) =>
      this.errands.push(async () => {
        this.isOutside = true;
        const result = call();
        await result.catch(() => undefined);
        this.isOutside = false;
        resolve(result);
      }),
    );
  }

  /** Stops time for a call that waits for something real, such as a module to load, and for no delay. */
  standStill<Value>(call: () => Promise<Value>): Promise<Value> {
    this.holds++;
    return call().finally(() => this.holds--);
  }

  /** Until no timer is left, or `mustStop` says so. */
  async run(mustStop: () => boolean): Promise<void> {
    for (;;) {
      // A tick runs only once every promise that can settle has.
      await new Promise((resolve) => process.nextTick(resolve));
      if (this.errands.length > 0) await this.errands.shift()!();
      else if (this.holds > 0) await new Promise((resolve) => setImmediate(resolve));
      else {
        let timer = this.timers.pop();
        while (timer && !timer.fire) timer = this.timers.pop();
        if (!timer || mustStop()) return;
        this.now = timer.at;
        timer.fire!();
      }
    }
  }
}
