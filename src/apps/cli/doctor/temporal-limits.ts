import { setTimeout as sleep } from 'node:timers/promises';
import { temporalClient } from '../../../client/signals.ts';
import { messageOf, property } from '../../../common/errors.ts';
import { GRPC } from '../../../common/grpc.ts';
import { LISTING_EVERY_MS } from '../../../operations/privacy/histories.ts';
import type { Settings } from '../../../settings.ts';
import { LONGEST_ID_BYTES } from '../../../workflows/workflow-id.ts';
import { type Diagnosis, failed, ok, warning } from './checks.ts';

const TIMEOUT_MS = 15_000;
const LISTINGS = 1000 / LISTING_EVERY_MS;

const isTooLong = (error: unknown) => /length exceeds limit/i.test(messageOf(error));

/** A cluster does not tell its limits, so this tries the longest id, and lists as erasure does. */
export async function checkTemporalLimits({ temporal }: Pick<Settings, 'temporal'>): Promise<Diagnosis> {
  const { namespace } = temporal;
  const client = temporalClient({ temporal });
  const { workflowService } = client;
  const workflowId = 'countersign-doctor'.padEnd(LONGEST_ID_BYTES, '-');
  try {
    await client.withDeadline(Date.now() + TIMEOUT_MS, async () => {
      // Without a workflow type it starts nothing, and the cluster looks at the id first.
      await workflowService.startWorkflowExecution({ namespace, workflowId }).catch((error: unknown) => {
        if (property(error, 'code') !== GRPC.invalidArgument || isTooLong(error)) throw error;
      });
      for (let listed = 0; listed < LISTINGS; listed++) {
        if (listed > 0) await sleep(LISTING_EVERY_MS);
        await workflowService.listWorkflowExecutions({ namespace, query: `WorkflowId IN ("${workflowId}")` });
      }
    });
    return ok(`takes ids of ${LONGEST_ID_BYTES} bytes, and ${LISTINGS} listings a second`);
  } catch (error) {
    if (isTooLong(error))
      return failed(
        `The cluster refuses workflow ids of ${LONGEST_ID_BYTES} bytes, so a ticket with a long id cannot open.`,
        `Set its limit.maxIDLength to ${LONGEST_ID_BYTES}.`,
      );
    const code = property(error, 'code');
    if (code === GRPC.unavailable || code === GRPC.deadlineExceeded)
      return failed(
        `Temporal at ${temporal.address} stopped answering: ${messageOf(error)}`,
        'Check that it is still running, and run `countersign doctor` again.',
      );
    if (code !== GRPC.resourceExhausted) throw error;
    return warning(
      `The namespace did not allow ${LISTINGS} listings in a second, so erasure will be slow.`,
      'Raise its frontend.namespaceRPS.visibility, whose default is 10.',
    );
  } finally {
    await client.connection.close();
  }
}
