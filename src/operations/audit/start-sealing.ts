import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../common/errors.ts';
import type { Logger } from '../../common/logger.ts';
import { HOUR_MS } from '../../common/time.ts';
import { unsealedSince } from '../../store/seals.ts';
import type { Store } from '../../store/store.ts';
import { createSigner, findSigner, newSealKey, type SealSettings, sealSigner } from '../seal/key.ts';
import type { Signer } from '../seal/note.ts';
import { sealTickets } from './sealer.ts';
import { unsealedTickets } from './tickets.ts';

const EVERY_MS = 10_000;
/** An event's time is taken before its commit, on another worker's clock. */
const OVERLAP_MS = 60_000;
/** Finds what `cs_tickets` does not show as changed, such as a refused first message. */
const FULL_PASS_MS = 6 * HOUR_MS;

/** Seals new events in the background, so that a ticket's commit does no work for it. Gives a function that stops it. */
export function startSealing(
  store: Store,
  settings: SealSettings,
  logger: Logger,
  everyMs = EVERY_MS,
): () => Promise<void> {
  const signer = findSigner(settings) ?? newSigner(settings.home, logger);
  const stopping = new AbortController();
  const { signal } = stopping;
  let recentAt = Date.now();
  let fullPassAt = 0;

  async function sealRecent(): Promise<void> {
    const startedAt = Date.now();
    await sealTickets(store, signer, await unsealedSince(store.db, recentAt - OVERLAP_MS));
    recentAt = startedAt;
  }

  async function round(): Promise<void> {
    await sealRecent();
    if (Date.now() - fullPassAt < FULL_PASS_MS) return;
    for await (const tickets of unsealedTickets(store.db, {})) {
      await sealTickets(store, signer, tickets);
      await sleep(0);
      if (signal.aborted) return;
      if (Date.now() - recentAt > everyMs) await sealRecent();
    }
    fullPassAt = Date.now();
  }

  const report = (error: unknown) => logger.error({ error: messageOf(error) }, 'Could not seal the record');
  const ended = (async () => {
    while (await sleep(everyMs, true, { signal }).catch(() => false)) await round().catch(report);
    await sealRecent().catch(report);
  })();
  return () => {
    stopping.abort();
    return ended;
  };
}

function newSigner(home: string, logger: Logger): Signer {
  try {
    return createSigner(home);
  } catch (error) {
    const signer = sealSigner(newSealKey());
    logger.warn(
      { error: messageOf(error), publicKey: signer.publicKey },
      'Sealing with a key that ends with this process: set COUNTERSIGN_SEAL_KEY',
    );
    return signer;
  }
}
