import { type Clock, DAY, HOUR, MINUTE, SECOND } from './platform/clock.ts';
import type { Random } from './random.ts';

export const SERVICES = ['model', 'facts', 'provider', 'channel', 'database', 'temporal', 'workers'] as const;
export type Service = (typeof SERVICES)[number];

/** `refuses`: it says so at once. `errs`: it fails and says nothing certain. `hangs`: it never answers. */
export const MANNERS = ['refuses', 'errs', 'hangs'] as const;

export interface Outage {
  /** `mishap`: a worker died or froze, or a workflow was terminated. */
  of: Service | 'pause' | 'mishap';
  from: number;
  until: number;
  manner?: (typeof MANNERS)[number];
}

const LENGTHS = {
  seconds: [2 * SECOND, MINUTE],
  minutes: [MINUTE, 30 * MINUTE],
  hours: [30 * MINUTE, 6 * HOUR],
  days: [DAY, 3 * DAY],
} as const;

/** What is away when. Outages of services are drawn beforehand, and the rest is noted as it happens. */
export class Outages {
  readonly all: Outage[] = [];
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** Outages that begin within `spanMs`. The longer one is, the later it begins, or it would be all there is. */
  draw(random: Random, spanMs: number): void {
    for (let left = random.between(0, 3); left > 0; left--) {
      const length = random.weighted({ seconds: 50, minutes: 44, hours: 3, days: 2 });
      const earliest = length === 'hours' || length === 'days' ? spanMs * 0.92 : 0;
      const from = this.clock.now + random.between(Math.round(earliest), spanMs);
      const [least, most] = LENGTHS[length];
      const manner = random.pick(MANNERS);
      this.all.push({ of: random.pick(SERVICES), from, until: from + random.spread(least, most), manner });
    }
  }

  note(of: Outage['of'], ms: number): Outage {
    const outage = { of, from: this.clock.now, until: this.clock.now + ms };
    this.all.push(outage);
    return outage;
  }

  current(service: Outage['of']): Outage | undefined {
    const { now } = this.clock;
    return this.all.find(({ of, from, until }) => of === service && from <= now && now < until);
  }

  /** How much longer the service is away. */
  leftMs(service: Service): number {
    return (this.current(service)?.until ?? this.clock.now) - this.clock.now;
  }

  /** The lengths of the stretches between two times in which nothing of these kinds was away. */
  calmStretches(from: number, until: number, kinds?: readonly Outage['of'][]): number[] {
    const stretches: number[] = [];
    let at = from;
    for (const outage of this.all.toSorted((a, b) => a.from - b.from)) {
      if (outage.until < at || outage.from > until || (kinds && !kinds.includes(outage.of))) continue;
      stretches.push(Math.max(outage.from - at, 0));
      at = outage.until;
    }
    return [...stretches, Math.max(until - at, 0)];
  }

  /** For how long some service has been away since then. */
  awayMsSince(from: number): number {
    const { now } = this.clock;
    return this.calmStretches(from, now, SERVICES).reduce((left, calm) => left - calm, now - from);
  }
}
