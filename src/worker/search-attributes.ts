import type { NativeConnection } from '@temporalio/worker';
import { CountersignError, messageOf } from '../common/errors.ts';
import { SEARCH_ATTRIBUTES } from '../workflows/protocol.ts';

/** A workflow that sets an attribute which its namespace lacks is stuck, so the worker does not start without them. */
export async function checkSearchAttributes(connection: NativeConnection, namespace: string): Promise<void> {
  const names = Object.values(SEARCH_ATTRIBUTES);
  try {
    await connection.workflowService.countWorkflowExecutions({
      namespace,
      query: names.map((name) => `${name} = "none"`).join(' AND '),
    });
  } catch (cause) {
    const fix = `temporal operator search-attribute create ${names.map((name) => `--name ${name} --type Keyword`).join(' ')}`;
    const message = `searchAttributes: Temporal cannot search by them (${messageOf(cause)}). Register them with: ${fix}`;
    throw new CountersignError('invalid_settings', message, { cause });
  }
}
