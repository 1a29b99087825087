import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../common/errors.ts';
import { announce, type Deployed } from '../store/deployed.ts';
import { claimDue, releaseDue } from '../store/due.ts';
import { reindex } from '../store/reindex.ts';
import type { Runtime } from './runtime.ts';

const LONGEST_INTERVAL_MS = 2_000;
/** Of each round, what may go to indexing the tickets that an earlier release stored. */
const REINDEX_MS = 400;

/**
 * The journal says when each ticket is next due, and a workflow's timers only act on that. This wakes every
 * ticket that is `overdueMs` past it, so that nothing depends on a workflow that was terminated, or on a Temporal
 * that was emptied. Waking one that is only slow does no harm.
 */
export async function sweep(runtime: Runtime, overdueMs: number, stop?: AbortSignal): Promise<void> {
  const { store, logger } = runtime.options;
  let isReachable = true;
  for (const due of await claimDue(store.db, Date.now() - overdueMs)) {
    logger.debug({ ticket: due.ticket }, 'Waking a ticket that is overdue');
    isReachable &&= !stop?.aborted && (await runtime.wake(due.ticket));
    if (!isReachable) await releaseDue(store.db, due);
  }
}

/** Sweeps, and keeps saying what this worker has. Gives a function that stops it. */
export function startSweeping(
  runtime: Runtime,
  overdueMs: number,
  deployed: readonly Deployed[],
): () => Promise<void> {
  const { store, logger } = runtime.options;
  const stopping = new AbortController();
  const { signal } = stopping;
  let announcedAt = Date.now();
  let isFailing = false;
  let indexedUpTo: string | undefined = '';

  const ended = (async () => {
    while (await sleep(Math.min(overdueMs / 3, LONGEST_INTERVAL_MS), true, { signal }).catch(() => false)) {
      try {
        if (Date.now() > announcedAt + overdueMs) {
          await announce(store.db, deployed);
          announcedAt = Date.now();
        }
        await sweep(runtime, overdueMs, signal);
        for (const until = Date.now() + REINDEX_MS; indexedUpTo !== undefined && Date.now() < until;)
          indexedUpTo = await reindex(store.db, store.journal, indexedUpTo);
        isFailing = false;
      } catch (error) {
        if (!isFailing) logger.warn({ error: messageOf(error) }, 'Cannot look for overdue tickets');
        isFailing = true;
      }
    }
  })();
  return () => {
    stopping.abort();
    return ended;
  };
}
