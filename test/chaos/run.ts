import { setMaxListeners } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createClient } from '../../src/client/create.ts';
import { generateKeys } from '../../src/core/gateway/keys.ts';
import { resolveSettings } from '../../src/settings.ts';
import { openStore } from '../../src/store/store.ts';
import { ledgerFaults } from '../support/books.ts';
import { check } from './checker.ts';
import { type Evidence, groupBy, type Sent } from './evidence.ts';
import { auditFaults, countEvents, readJournals, readQueue } from './gather.ts';
import { createNemesis } from './nemesis.ts';
import { createOutages } from './outages.ts';
import { play } from './people.ts';
import type { TicketPlan } from './plan.ts';
import { startProviders } from './providers.ts';
import type { Servers } from './servers.ts';
import { TENANT } from './terms.ts';
import { superviseWorkers } from './workers.ts';

/** With no new event in any journal for this long, and no outage, whatever is unfinished is stuck. */
const PATIENCE_MS = 150_000;
const QUIET_MS = 1000;

export interface Setting {
  servers: Servers;
  workers: number;
  concurrency: number;
  /** For the logs, the evidence and the audit export. */
  folder: string;
  /** The package whose `dist` the workers run. Default: this one. */
  code?: string;
  onProgress?(line: string): void;
}

export type Result = Awaited<ReturnType<typeof run>>;

/** Plays the tickets under their faults, heals everything, waits for the end, and checks it. */
export async function run(tickets: TicketPlan[], { servers, folder, ...setting }: Setting) {
  const startedAt = Date.now();
  const { signingKey, trustedKey } = generateKeys();
  const env = {
    COUNTERSIGN_HOME: folder,
    COUNTERSIGN_TASK_QUEUE: trustedKey.kid,
    COUNTERSIGN_TRUSTED_KEYS: JSON.stringify([trustedKey]),
    DATABASE_URL: servers.databaseUrl,
    TEMPORAL_ADDRESS: servers.temporalAddress,
  };
  const settings = resolveSettings({ signingKey }, env);
  const store = await openStore(settings);
  const client = createClient(settings, store);

  const nemesis = createNemesis(tickets, servers, () => workers);
  const outages = createOutages(tickets);
  const providers = await startProviders(tickets, outages, (orderId) => {
    void nemesis.reached(tickets.find((each) => each.orderId === orderId)!.id, 'at_provider');
  });
  const workers = superviseWorkers({
    count: setting.workers,
    code: setting.code ?? fileURLToPath(new URL('../..', import.meta.url)),
    addresses: providers.addresses,
    env,
    logFile: join(folder, 'workers.log'),
    async onArrival(worker, { ticketId, checkpoint }) {
      await nemesis.reached(ticketId, checkpoint, worker);
      if (checkpoint === 'in_model') outages.needs(ticketId, 'model');
      if (checkpoint === 'before_reply') outages.needs(ticketId, 'mailbox');
      if (checkpoint === 'before_send')
        outages.needs(ticketId, tickets.find(({ id }) => id === ticketId)!.provider);
      return { isModelAway: checkpoint === 'in_model' && outages.refusal('model') !== undefined };
    },
  });

  const stalled = new AbortController();
  const { signal } = stalled;
  setMaxListeners(0, signal);
  let progress = { events: 0, at: Date.now() };
  const watchdog = setInterval(async () => {
    const events = await countEvents(store).catch(() => progress.events);
    if (events > progress.events) progress = { events, at: Date.now() };
    const since = Math.max(progress.at, ...outages.endured.map(({ until }) => until));
    if (Date.now() - since > PATIENCE_MS) stalled.abort();
  }, 5000);

  const sent = new Map(tickets.map(({ id }): [string, Sent] => [id, { messages: [], decisions: [] }]));
  const waiting = tickets.values();
  let played = 0;
  async function playInTurn() {
    for (const ticket of waiting) {
      if (signal.aborted) return;
      nemesis.started(ticket.id);
      await play(ticket, sent.get(ticket.id)!, { client, payments: providers.payments, signal }).catch(
        (error) => {
          if (!signal.aborted) throw error;
        },
      );
      await nemesis.ended(ticket.id);
      if (++played % 100 === 0) setting.onProgress?.(`${played} tickets, ${nemesis.struck.length} faults`);
    }
  }

  async function gather(): Promise<Evidence> {
    const journalOf = await readJournals(store);
    return {
      tickets: tickets.map(({ id, customer, provider, orderId, totalCents }) => {
        const events = journalOf(`${TENANT}/${id}`);
        return { id, customer, provider, orderId, totalCents, ...sent.get(id)!, events };
      }),
      ledger: providers.ledger(),
      mail: providers.mail(),
      queue: await readQueue(client),
      publicKey: trustedKey,
    };
  }

  /** A queued input or a late result may still be on its way, so no verdict is taken from a moving picture. */
  async function gatherAtRest() {
    for (;;) {
      const before = [await countEvents(store), providers.ledger().length];
      await sleep(QUIET_MS);
      const evidence = await gather();
      const { stuckTickets, lostInputs } = check(evidence);
      const isStill = String(before) === String([await countEvents(store), providers.ledger().length]);
      const isSending = workers.running().some(({ sending }) => sending.size > 0);
      if (signal.aborted || (isStill && !isSending && stuckTickets.length + lostInputs.length === 0))
        return evidence;
    }
  }

  try {
    await workers.started(signal);
    await Promise.all(Array.from({ length: setting.concurrency }, playInTurn));
    await nemesis.heal();
    const evidence = await gatherAtRest();
    writeFileSync(join(folder, 'evidence.json'), JSON.stringify(evidence));
    const auditViolations = await auditFaults(store, trustedKey, join(folder, 'audit.jsonl'));
    const ledgerDifferences: string[] = [];
    for (const [provider, own] of groupBy(tickets, (ticket) => ticket.provider)) {
      const refunds = evidence.ledger.filter(({ orderId }) =>
        own.some((ticket) => ticket.orderId === orderId),
      );
      ledgerDifferences.push(...(await ledgerFaults(store, refunds, [provider])));
    }
    return {
      evidence,
      findings: { ...check(evidence), auditViolations, ledgerDifferences },
      struck: nemesis.struck,
      outages: outages.endured,
      mishaps: providers.mishaps(),
      unplannedExits: workers.unplannedExits(),
      seconds: Math.round((Date.now() - startedAt) / 1000),
    };
  } finally {
    clearInterval(watchdog);
    stalled.abort();
    await Promise.all([workers.stop(), providers.stop(), client.close()]);
    await store.close();
  }
}
