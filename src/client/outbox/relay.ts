import { setTimeout as sleep } from 'node:timers/promises';
import { backoffMs, inWords, toMs } from '../../common/duration.ts';
import { deriveId } from '../../common/hash.ts';
import { ticketRef } from '../../common/identity.ts';
import { HOUR_MS, iso } from '../../common/time.ts';
import { DeliveryError, type Notice, type Subscriber, type Subscription } from './api.ts';
import { DEFAULT_TIMEOUT, logFailure } from './defaults.ts';
import type { Entry, Queue } from '../../store/outbox-queue.ts';

const MOST_AT_ONCE = 8;
const LONGEST_WAIT_MS = HOUR_MS;
/** After this long beyond its timeout, an attempt's process counts as dead and another takes over. */
const LEASE_MARGIN_MS = 5000;

/** Delivers one subscriber's queue until stopped. It runs outside Temporal, so it holds up no ticket. */
export function startRelay(queue: Queue, subscriber: Subscriber): Subscription {
  const {
    name,
    timeout = DEFAULT_TIMEOUT,
    retryAfter = '5s',
    giveUpAfter = '3d',
    pollEvery = '500ms',
  } = subscriber;
  const running = new Set<Promise<void>>();
  let isStopping = false;
  let wakeUp = new AbortController();

  function report(error: unknown, notice?: Notice): void {
    try {
      (subscriber.onError ?? logFailure(name))(error, notice);
    } catch (handlerError) {
      logFailure(name)(handlerError);
    }
  }

  async function attempt(entry: Entry): Promise<void> {
    const notice = noticeOf(entry);
    try {
      await within(toMs(timeout), (signal) =>
        subscriber.deliver(notice, { signal, memo: queue.memo(entry) }),
      );
    } catch (error) {
      await afterFailure(entry, error).finally(() => report(error, notice));
      return;
    }
    await queue.finish(entry);
  }

  function afterFailure(entry: Entry, error: unknown): Promise<void> {
    const { gone, retryAfterMs = 0 } = error instanceof DeliveryError ? error : {};
    if (gone) return queue.disable();
    if (Date.now() - entry.queuedAt >= toMs(giveUpAfter)) return queue.park(entry);
    // The jitter spreads out what piled up during an outage.
    const ownMs = backoffMs(entry.attempts, toMs(retryAfter), LONGEST_WAIT_MS) * (1 + Math.random() / 5);
    return queue.postpone(entry, Math.ceil(Math.max(ownMs, Math.min(retryAfterMs, LONGEST_WAIT_MS))));
  }

  function begin(entry: Entry): void {
    const work = attempt(entry)
      .catch(report)
      .finally(() => {
        running.delete(work);
        wakeUp.abort();
      });
    running.add(work);
  }

  async function run(): Promise<void> {
    for (let outages = 0; !isStopping;) {
      wakeUp = new AbortController();
      try {
        const room = MOST_AT_ONCE - running.size;
        if (room > 0) (await queue.claim(room, toMs(timeout) + LEASE_MARGIN_MS)).forEach(begin);
        outages = 0;
      } catch (error) {
        outages++;
        report(error);
      }
      const waitMs = Math.max(toMs(pollEvery), outages && backoffMs(outages, 500, 30_000));
      await sleep(waitMs, undefined, { signal: wakeUp.signal }).catch(() => {});
    }
    await Promise.all(running);
  }

  const stopped = run();
  return {
    stop() {
      isStopping = true;
      wakeUp.abort();
      return stopped;
    },
  };
}

function noticeOf({ ticket, seq, type, subject, at, attempts }: Entry): Notice {
  const id = `msg_${deriveId(ticket, String(seq), type)}`;
  return { id, type, ticket: ticketRef(ticket), subject, at: iso(at), attempt: attempts };
}

/** Gives up at the timeout even if `work` ignores its signal. */
async function within(timeoutMs: number, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const aborter = new AbortController();
  const timer = setTimeout(
    () => aborter.abort(new Error(`No answer within ${inWords(timeoutMs)}`)),
    timeoutMs,
  );
  const timedOut = new Promise<never>((_resolve, reject) =>
    aborter.signal.addEventListener('abort', () => reject(aborter.signal.reason)),
  );
  try {
    await Promise.race([timedOut, work(aborter.signal)]);
  } finally {
    clearTimeout(timer);
  }
}
