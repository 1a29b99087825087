import { CancellationScope, continueAsNew, defineSignal, setHandler } from '@temporalio/workflow';
import { INPUT_SIGNAL } from './protocol.ts';
import { Run } from './run.ts';

const inputSignal = defineSignal<[unknown]>(INPUT_SIGNAL);

/** Budgets, requests and timers all live in the journal, so a new run needs nothing but the ticket's key. */
export async function ticket(ticketKey: string): Promise<void> {
  const run = new Run(ticketKey);
  setHandler(inputSignal, (input) => run.deliver(input));
  // Cancelling the workflow cancels the ticket, which still sees its effects through.
  CancellationScope.current().cancelRequested.catch(() => run.deliver({ kind: 'cancel', id: 'temporal' }));

  const reason = await CancellationScope.nonCancellable(() => run.work());
  if (reason === 'long') await continueAsNew<typeof ticket>(ticketKey);
}
