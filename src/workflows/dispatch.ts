import { ActivityCancellationType, proxyActivities, proxyLocalActivities } from '@temporalio/workflow';
import type { Activities, Plan, Task } from './protocol.ts';

// The journal counts attempts and decides on retries, so Temporal makes none of its own.
const ONCE = { maximumAttempts: 1 };
/** Room for the journal's writes on either side of a call, which has its own exact timeout. */
const JOURNAL_ALLOWANCE_MS = 30_000;
const HEARTBEAT_TIMEOUT_MS = 3_000;

export const receive: Activities['receive'] = (...batch) => {
  return proxyLocalActivities<Activities>({ startToCloseTimeout: '5m', retry: ONCE }).receive(...batch);
};

/** A local activity has no heartbeat, and no history until its workflow task ends: no place for an effect. */
export const runsLocally = (task: Task) => task.local === true && task.kind !== 'send';

export function perform(ticketKey: string, task: Task): Promise<Plan> {
  const options = { startToCloseTimeout: task.timeoutMs + JOURNAL_ALLOWANCE_MS, retry: ONCE };
  const activities = runsLocally(task)
    ? proxyLocalActivities<Activities>(options)
    : proxyActivities<Activities>({
        ...options,
        heartbeatTimeout: HEARTBEAT_TIMEOUT_MS,
        cancellationType: ActivityCancellationType.TRY_CANCEL,
      });
  return activities[task.kind](ticketKey, task.id);
}
