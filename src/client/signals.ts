import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Connection } from '@temporalio/client';
import { backoffMs } from '../common/duration.ts';
import { CountersignError, messageOf, property, TemporalUnavailable } from '../common/errors.ts';
import { GRPC } from '../common/grpc.ts';
import { dataConverterFor } from './codec.ts';
import type { Settings } from '../settings.ts';
import { type Signalled, TICKET_WORKFLOW } from '../workflows/protocol.ts';
import { WORKFLOW_TASK_TIMEOUT, workflowIdOf } from '../workflows/workflow-id.ts';

const CALL_TIMEOUT_MS = 10_000;
const RETRY_FOR_MS = 2_000;
/** Temporal is up, but takes no signal for a whole workflow task when a run was about to close. */
const RETRY_WHILE_BUSY_MS = 60_000;

type TemporalOptions = Pick<Settings, 'temporal'> & Partial<Pick<Settings, 'encryptionKeys'>>;

/** Connects on first use. It has none of the SDK's retries, whose timers throw once the connection is closed. */
export function temporalClient({
  temporal: { namespace, ...server },
  encryptionKeys = [],
}: TemporalOptions): Client {
  const channelArgs = { 'grpc.initial_reconnect_backoff_ms': 200, 'grpc.max_reconnect_backoff_ms': 1_000 };
  const connection = Connection.lazy({ ...server, channelArgs, interceptors: [] });
  return new Client({ connection, namespace, dataConverter: dataConverterFor(encryptionKeys) });
}

/** Delivers inputs to tickets' workflows. Every input has an id, so sending one twice is safe. */
export class Signals {
  private readonly settings: Settings;
  private client: Client | undefined;
  private readonly underWay = new Set<Promise<void>>();
  private isClosed = false;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  send(ticketKey: string, input: Signalled): Promise<void> {
    if (this.isClosed) return Promise.reject(new CountersignError('unavailable', 'The client is closed'));
    const sent = this.deliver(ticketKey, input).finally(() => this.underWay.delete(sent));
    this.underWay.add(sent);
    return sent;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled(this.underWay);
    await this.client?.connection.close();
  }

  private async deliver(ticketKey: string, { kind, ...payload }: Signalled): Promise<void> {
    const { taskQueue, temporal } = this.settings;
    const client = (this.client ??= temporalClient(this.settings));
    const signal = () =>
      client.workflow.signalWithStart(TICKET_WORKFLOW, {
        workflowId: workflowIdOf(taskQueue, ticketKey),
        taskQueue,
        workflowTaskTimeout: WORKFLOW_TASK_TIMEOUT,
        args: [ticketKey],
        signal: kind,
        signalArgs: [{ ...payload, sentAt: Date.now() }],
      });

    const startedAt = Date.now();
    for (let failures = 1; ; failures++) {
      try {
        await client.withDeadline(Date.now() + CALL_TIMEOUT_MS, signal);
        return;
      } catch (error) {
        const isBusy = property(property(error, 'cause'), 'code') === GRPC.resourceExhausted;
        if (failures > 1 && Date.now() > startedAt + (isBusy ? RETRY_WHILE_BUSY_MS : RETRY_FOR_MS)) {
          const cause = messageOf(property(error, 'cause') ?? error);
          throw new TemporalUnavailable(`Temporal at ${temporal.address} did not take it: ${cause}`, error);
        }
        await sleep(backoffMs(failures, 50, 500));
      }
    }
  }
}
