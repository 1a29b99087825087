import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll } from '@jest/globals';
import { generateKeys, type TrustedKey } from 'countersign/client';
import { createActivities } from '../../src/activities/index.ts';
import { resolveAgent } from '../../src/worker/resolve-agent.ts';
import type { ResolvedAgent } from '../../src/agent/resolved.ts';
import { createClient } from '../../src/client/create.ts';
import { Signals } from '../../src/client/signals.ts';
import { ticketKey } from '../../src/common/identity.ts';
import { Change } from '../../src/core/journal/change.ts';
import type { NewEvent } from '../../src/core/journal/events.ts';
import { resolveSettings } from '../../src/settings.ts';
import { openStore } from '../../src/store/store.ts';
import { type RunningWorker, runWorker } from '../../src/worker/run.ts';
import type { Signalled } from '../../src/workflows/protocol.ts';
import { workflowIdOf } from '../../src/workflows/workflow-id.ts';
import { Case, type Setup, type Step } from './case.ts';
import { type DatabaseKind, freshDatabase, temporalClient } from './harness.ts';
import { paymentsClient } from './payments-client.ts';
import { startPayments } from './payments.ts';

interface Options {
  database?: DatabaseKind;
  continueAfter?: number;
}

export type Office = Awaited<ReturnType<typeof startOffice>>;

/** A real worker, client and payment provider, where each ticket has an agent of its own. */
async function startOffice({ database, continueAfter }: Options) {
  const own = await freshDatabase(database);
  const { home, databaseUrl } = own;
  const { signingKey, trustedKey } = generateKeys();
  const place = { home, databaseUrl, temporal: { address: process.env.TEST_TEMPORAL_ADDRESS } };
  const settings = resolveSettings(
    { ...place, taskQueue: randomUUID(), signingKey, trustedKeys: [trustedKey] },
    {},
  );
  const [store, payments] = await Promise.all([openStore(settings), startPayments()]);
  const client = createClient(settings, store);
  const temporal = temporalClient(settings);
  const signals = new Signals(settings);

  const logs: object[] = [];
  const log = (fields: object) => void logs.push(fields);
  const logger = { debug: log, info: log, warn: log, error: log };
  const cases = new Map<string, Case>();
  let worker: RunningWorker | undefined;

  const stopWorker = async () => worker?.stop();
  /** The new worker builds each case's agent afresh, from its `setup` as that now stands. */
  async function restartWorker(trustedKeys: readonly TrustedKey[] = settings.trustedKeys) {
    await stopWorker();
    const agents = new Map<string, ResolvedAgent>();
    function agentFor(name: string, key: string) {
      if (!agents.has(key)) agents.set(key, resolveAgent(name, cases.get(key)!.agent()));
      return agents.get(key);
    }
    const theirs = { ...settings, signingKey: undefined, trustedKeys };
    worker = await runWorker({
      activities: createActivities,
      settings: theirs,
      store,
      logger,
      agentFor,
      continueAfter,
      drain: '1s',
    });
  }
  await restartWorker();

  return {
    ...client,
    settings,
    store,
    logs,
    payments,
    /** Sends the ticket's workflow something that no client would. */
    signal: ({ ref }: Case, input: Signalled) => signals.send(ticketKey(ref), input),
    provider: paymentsClient(payments.url),
    workflowOf: ({ ref }: Case) =>
      temporal.workflow.getHandle(workflowIdOf(settings.taskQueue, ticketKey(ref))),
    /** Writes to the journal behind the worker's back. */
    async append({ ref }: Case, events: NewEvent[]) {
      const change = new Change(await store.journal.load(ticketKey(ref)));
      for (const event of events) change.append(event);
      await store.journal.commit(change);
    },
    stopWorker,
    restartWorker,
    /** Starts a ticket in whose first turn the model takes these steps. */
    async open(steps: Step[], setup: Setup = {}) {
      const ticket = new Case(client, payments, setup);
      cases.set(ticketKey(ticket.ref), ticket);
      await ticket.write('I have a problem with my order', steps);
      return ticket;
    },
    async close() {
      await stopWorker();
      await Promise.all([client.close(), signals.close(), temporal.connection.close(), payments.stop()]);
      await store.close();
      await own.remove();
    },
  };
}

/** One office for all the tests of a file or a `describe`. */
export function useOffice(options: Options = {}) {
  const office = {} as Office;
  beforeAll(async () => void Object.assign(office, await startOffice(options)));
  afterAll(() => office.close());
  return office;
}
