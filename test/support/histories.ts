import { setTimeout as sleep } from 'node:timers/promises';
import type { TicketRef } from '../../src/index.ts';
import { eventually, type Harness } from './harness.ts';

const RESOURCE_EXHAUSTED = 8;

/** The ids of the ticket's workflow runs, once Temporal lists the latest. */
export async function runsOf(harness: Harness, ticket: TicketRef) {
  const { workflowId, runId: latest } = await harness.workflowOf(ticket).describe();
  return eventually(async () => {
    const runIds: string[] = [];
    const query = `WorkflowId = ${JSON.stringify(workflowId)}`;
    // The server allows ten listings a second, as a real cluster does, and other tests share them.
    await sleep(200);
    try {
      for await (const { runId } of harness.temporal.workflow.list({ query })) runIds.push(runId);
    } catch (error) {
      if (error.cause?.code !== RESOURCE_EXHAUSTED) throw error;
    }
    return runIds.includes(latest) && runIds;
  });
}

/** Every string and byte that Temporal holds of the ticket, over all its runs. */
export async function historyText(harness: Harness, ticket: TicketRef) {
  const { workflowId } = harness.workflowOf(ticket);
  const runIds = await runsOf(harness, ticket);
  const histories = runIds.map((runId) =>
    harness.temporal.workflow.getHandle(workflowId, runId).fetchHistory(),
  );
  return textOf(await Promise.all(histories));
}

export function textOf(value: unknown): string {
  if (ArrayBuffer.isView(value))
    return Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString();
  return typeof value === 'object' && value !== null
    ? Object.values(value).map(textOf).join(' ')
    : String(value);
}
