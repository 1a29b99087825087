const QUICK_MS = 250;
const QUICK_CALLS_TO_TRUST_AGAIN = 20;

/** Remembers which calls have lately been quick. One that has never been seen counts as slow. */
export class Pace {
  private readonly quickCallsOwed = new Map<string, number>();

  record(call: string, ms: number): void {
    const owed = this.quickCallsOwed.get(call) ?? 0;
    this.quickCallsOwed.set(call, ms > QUICK_MS ? QUICK_CALLS_TO_TRUST_AGAIN : Math.max(owed - 1, 0));
  }

  isQuick(call: string): boolean {
    return this.quickCallsOwed.get(call) === 0;
  }
}
