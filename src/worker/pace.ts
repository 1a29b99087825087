const QUICK_MS = 250;
const QUICK_CALLS_TO_TRUST_AGAIN = 20;

/** Remembers which calls have lately been quick. One that has never answered counts as slow. */
export class Pace {
  private readonly quickCallsOwed = new Map<string, number>();

  /** A call counts as slow while it is still out, so a provider that hangs is noticed at once. */
  watch(call: string): (outcome: { answered: boolean }) => void {
    const timer = setTimeout(() => this.quickCallsOwed.set(call, QUICK_CALLS_TO_TRUST_AGAIN), QUICK_MS);
    return ({ answered }) => {
      clearTimeout(timer);
      // A quick refusal, such as a 429, says nothing of how long an answer takes.
      if (answered) this.quickCallsOwed.set(call, Math.max((this.quickCallsOwed.get(call) ?? 0) - 1, 0));
    };
  }

  isQuick(call: string): boolean {
    return this.quickCallsOwed.get(call) === 0;
  }
}
