import {
  ActivityCancellationType,
  type ActivityOptions,
  proxyActivities,
  proxyLocalActivities,
} from '@temporalio/workflow';
import type { Batch } from './inbox.ts';
import type { Activities, Plan, Task, TicketProgress } from './protocol.ts';

/** Room for the journal's writes on either side of a call, which has its own exact timeout. */
const JOURNAL_ALLOWANCE_MS = 30_000;

const OPTIONS = {
  // How soon another worker takes over from one that has died.
  heartbeatTimeout: '3s',
  // A model or tool that fails does not fail its activity: the journal charges the budget and plans the next
  // attempt. So Temporal retries only while no worker can reach the journal, and a retry repeats no call.
  retry: { initialInterval: '250ms', maximumInterval: '20s' },
  cancellationType: ActivityCancellationType.TRY_CANCEL,
} satisfies ActivityOptions;

/**
 * Journalling a signal calls nothing outside, so it gets one short try as a local activity, within this workflow
 * task. Whatever that cannot finish goes to a regular activity, where Temporal retries and counts the attempts.
 *
 * The clock must never choose a command: when a local activity outlasts its workflow task, a replay sees the time
 * of the next task instead. So it is the activity that judges how old the signals are.
 */
export async function takeInputs(ticketKey: string, { inputs, sentAt }: Batch): Promise<Plan> {
  const summary = [...new Set(inputs.map(({ kind }) => kind))].join(', ') || 'read the journal';
  const local = proxyLocalActivities<Activities>({
    scheduleToCloseTimeout: '2s',
    retry: { maximumAttempts: 1 },
    summary,
  });
  const regular = proxyActivities<Activities>({ ...OPTIONS, startToCloseTimeout: '5m', summary });
  const plan = sentAt ? await local.takeInputsAtOnce(ticketKey, inputs, sentAt).catch(() => null) : null;
  return plan ?? regular.takeInputs(ticketKey, inputs);
}

/** The activity for one task, under the timeout that the agent gives its model or tool. */
export function activity(
  name: Exclude<keyof Activities, 'takeInputs' | 'takeInputsAtOnce'>,
  task: Task,
  budget?: TicketProgress['budget'],
) {
  const retries = budget && task.attempt > 1 ? `, ${budget.retries} retries left` : '';
  return proxyActivities<Activities>({
    ...OPTIONS,
    startToCloseTimeout: task.timeoutMs + JOURNAL_ALLOWANCE_MS,
    summary: `${task.name}, attempt ${task.attempt}${retries}`,
  })[name];
}
