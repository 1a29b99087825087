import {
  CancellationScope,
  continueAsNew,
  defineQuery,
  setCurrentDetails,
  setHandler,
  sleep,
} from '@temporalio/workflow';
import { activity, takeInputs } from './activities.ts';
import { Inbox } from './inbox.ts';
import { type RunStart, STATUS_QUERY, type TicketEnding, type TicketProgress } from './protocol.ts';
import { Run } from './run.ts';

/**
 * One support ticket, from its first message until it is resolved or closed.
 *
 * The workflow holds control, and the ticket's journal holds state and content. Each activity writes what it
 * did to the journal and answers with a plan: the attempts that are due, the budget that is left, and the next
 * timer. No user code runs here, so no change of prompt, tool or policy can break a replay.
 *
 * To follow one refund from message to receipt, read on in this order:
 *
 *     workflows/activities.ts           each step's timeout
 *     activities/take-inputs.ts         the message, and later the decision, are journalled
 *     activities/call-model.ts          the model proposes the refund, and at the end writes the answer
 *     core/engine/calls.ts              the gateway opens an action
 *     activities/check-action.ts        its facts are loaded, if it has any
 *     core/engine/review.ts             the policy asks for a lead, so a request opens
 *     core/engine/inputs/decisions.ts   the lead's signature grants it
 *     activities/commit-effect.ts       it is allowed, and sent once
 *     core/engine/replies.ts            the answer goes out with the receipt
 */
export function supportTicket(ticketKey: string, start: RunStart = {}): Promise<TicketEnding> {
  const run = new Run(ticketKey, start.progress);
  const inbox = new Inbox(start.inputs, () => run.interrupt());
  setHandler(defineQuery<TicketProgress>(STATUS_QUERY), () => run.plan.progress, {
    description: 'The ticket’s status, what it waits for, and the budget that is left',
  });
  // Cancelling the workflow closes the ticket, which still sees its effects through.
  return CancellationScope.nonCancellable(() => seeThrough(ticketKey, inbox, run));
}

async function seeThrough(ticketKey: string, inbox: Inbox, run: Run): Promise<TicketEnding> {
  for (;;) {
    // Take the customer's messages, and every other signal, before acting on anything that they may change.
    while (inbox.hasInput) {
      const follow = run.expectPlan();
      follow(await takeInputs(ticketKey, inbox.take()));
    }

    const { progress, ending } = run.plan;
    const { waitsFor, budget } = progress;
    if (run.isIdle && ending) return ending;
    if (run.isIdle && (run.isLong || inbox.wantsNewRun))
      return continueAsNew<typeof supportTicket>(ticketKey, { progress });
    setCurrentDetails(describe(progress));

    // Call the model, and run its lookups side by side. Each attempt spends the one budget, whether it succeeds,
    // is denied or dies with its worker. One that failed is due again after a wait, while `budget.retries` last.
    for (const step of run.due('model')) run.start(step, activity('callModel', step, budget));
    for (const lookup of run.due('lookup')) run.start(lookup, activity('runLookup', lookup, budget));

    // Check each action that it proposes against facts and policy: deny it, allow it, or ask a person.
    for (const action of run.due('check')) run.start(action, activity('checkAction', action));

    // Wait for the approval signal, `decision`, until the request expires. A message ends the wait too, so the
    // customer is still answered meanwhile. No effect is due before the signal, and `commitEffect` verifies it.
    if (waitsFor === 'approval' && run.isIdle && run.plan.tasks.length === 0) {
      await untilSignalOrTimer(inbox, run);
      continue;
    }

    // Commit the effect. The activity is idempotent: it journals the attempt before anything leaves, under a key
    // that follows from the ticket. Where an attempt ends in doubt, ask the provider what became of it.
    for (const effect of run.due('effect')) run.start(effect, activity('commitEffect', effect));
    for (const effect of run.due('reconcile')) run.start(effect, activity('reconcileEffect', effect));

    // Reply: have the reader check what the rules cannot vouch for, then deliver the answer with its receipts.
    for (const reply of run.due('reading')) run.start(reply, activity('readReply', reply, budget));
    for (const reply of run.due('reply')) run.start(reply, activity('sendReply', reply));

    // Wait for an activity to end or, with none running, for the customer, a person or the next retry.
    await untilSignalOrTimer(inbox, run);
  }
}

/** The timer is the journal's next one, such as "approval expires" or "resolve if the customer is silent". */
function untilSignalOrTimer(inbox: Inbox, run: Run): Promise<void> {
  const { timer } = run;
  if (!timer) return run.change();
  const scope = new CancellationScope();
  scope
    .run(() => sleep(timer.inMs, { summary: timer.summary }))
    .then(
      () => inbox.readAgain(),
      () => undefined,
    );
  return run.change().then(() => scope.cancel());
}

function describe({ status, waitsFor, waitingOn, budget }: TicketProgress): string {
  const left = budget && `Left: ${budget.steps} steps, ${budget.calls} calls and ${budget.retries} retries.`;
  return `Status \`${status}\`, waiting for ${waitingOn ?? waitsFor ?? 'nothing'}. ${left ?? ''}`;
}
