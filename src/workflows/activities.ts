import { ActivityCancellationType, type ActivityOptions, proxyActivities } from '@temporalio/workflow';
import type { Activities, Plan, Signalled, Task, TicketProgress } from './protocol.ts';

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

export function takeInputs(ticketKey: string, inputs: Signalled[]): Promise<Plan> {
  const summary = [...new Set(inputs.map(({ kind }) => kind))].join(', ') || 'read the journal';
  return proxyActivities<Activities>({ ...OPTIONS, startToCloseTimeout: '5m', summary }).takeInputs(
    ticketKey,
    inputs,
  );
}

/** The activity for one task, under the timeout that the agent gives its model or tool. */
export function activity(
  name: Exclude<keyof Activities, 'takeInputs'>,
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
