import { Clock } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { HOUR_MS, MINUTE_MS } from '../../../common/time.ts';
import { span } from './format.ts';

let skewMs = 0;

/** Countdowns go by the server's clock, since a laptop's may be wrong. */
export function setServerTime(now: string): void {
  skewMs = Date.parse(now) - Date.now();
}

const serverTime = (): number => Date.now() + skewMs;

export function useNow(everyMs = 1000): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return serverTime();
}

const fullFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long' });
const clockFormat = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' });

export const fullTime = (at: string | number): string => fullFormat.format(new Date(at));

function Time({ at, children }: { at: string | number; children: string }) {
  return (
    <time dateTime={new Date(at).toISOString()} title={fullTime(at)}>
      {children}
    </time>
  );
}

export function Ago({ at }: { at: string | number }) {
  const age = useNow(10_000) - new Date(at).getTime();
  return <Time at={at}>{age < MINUTE_MS ? 'just now' : `${span(age, 1)} ago`}</Time>;
}

export function Waited({ since }: { since: string }) {
  const waited = useNow(10_000) - Date.parse(since);
  return <Time at={since}>{`Waiting ${waited < MINUTE_MS ? '<1m' : span(waited, 1)}`}</Time>;
}

export function ClockTime({ at }: { at: number }) {
  return <Time at={at}>{clockFormat.format(at)}</Time>;
}

export function TimeLeft({ until }: { until: string }) {
  const left = Date.parse(until) - useNow();
  const urgency = left < 15 * MINUTE_MS ? 'bad' : left < HOUR_MS ? 'warn' : 'neutral';
  const text = left > 0 ? `${span(Math.max(left, 1000), left < HOUR_MS ? 1 : 2)} left` : 'Time is up';
  return (
    <span class={`time-left ${urgency}`}>
      <Clock />
      <Time at={until}>{text}</Time>
    </span>
  );
}
