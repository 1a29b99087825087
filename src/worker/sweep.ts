import { setTimeout as sleep } from 'node:timers/promises';
import type { Runtime } from './runtime.ts';
import { messageOf } from '../common/errors.ts';
import { claimStalled } from '../store/stalled.ts';

const SWEEPS_PER_STALL = 3;

/**
 * No transaction spans the journal and Temporal, so a ticket can have work that no workflow knows of: a worker
 * journals a late result and dies, or someone terminates the workflow. This wakes every ticket that has stood
 * still for `stallMs`, which does no harm to one that is only slow. Gives a function that stops it.
 */
export function startSweeping(runtime: Runtime, stallMs: number): () => Promise<void> {
  const { store, logger } = runtime.options;
  const stopping = new AbortController();
  const { signal } = stopping;

  async function sweep(): Promise<void> {
    for (const ticket of await claimStalled(store.db, Date.now() - stallMs)) {
      logger.debug({ ticket }, 'Waking a ticket that has stood still');
      if (signal.aborted || !(await runtime.wake(ticket))) return;
    }
  }

  const ended = (async () => {
    while (await sleep(stallMs / SWEEPS_PER_STALL, true, { signal }).catch(() => false)) {
      await sweep().catch((error: unknown) =>
        logger.warn({ error: messageOf(error) }, 'Could not look for stalled tickets'),
      );
    }
  })();
  return () => {
    stopping.abort();
    return ended;
  };
}
