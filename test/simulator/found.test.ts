// Faults that the simulator found, each cut down to the events that show it.
import { describe, expect, jest, test } from '@jest/globals';
import { MockActivityEnvironment } from '@temporalio/testing';
import { advance } from '../../src/core/engine/advance.ts';
import { Transition } from '../../src/core/engine/transition.ts';
import type { NewEvent } from '../../src/core/journal/events.ts';
import { emptyState } from '../../src/core/journal/fold.ts';
import { summaryView } from '../../src/core/journal/views.ts';
import { defaultLogger } from '../../src/common/logger.ts';
import { openStore } from '../../src/store/store.ts';
import { Jobs } from '../../src/worker/jobs.ts';
import { Runtime } from '../../src/worker/runtime.ts';

const by = { kind: 'staff', tenant: 'acme', id: 'ana', roles: ['support'] } as const;
const principal = { tenant: 'acme', id: 'cy', scopes: [] };

const message = (id: string): NewEvent => ({ type: 'message_received', inputId: id, body: { id, text: id } });
const staffReply = (answers: number): NewEvent => ({
  type: 'reply_composed',
  replyId: `reply ${answers}`,
  by,
  answers,
  receipts: [],
  via: 'journal',
  body: { text: 'We are on it.' },
});
const handover: NewEvent = { type: 'handed_over', outcome: 'failed', body: { unknowns: [] } };

/** A ticket with one message, and an action that a member of staff proposed on reading it. */
function ticketAfter(...events: NewEvent[]): Transition {
  const host = { agentFor: () => undefined, reportBug: () => undefined };
  const transition = new Transition(emptyState('acme/t'), host, new Set());
  const action = { tool: 'refund', digest: 'd', by, body: { input: {} } };
  const opening: NewEvent[] = [
    { type: 'ticket_opened', agent: 'support', principal, shadow: false, body: { context: {} } },
    message('first'),
    { type: 'call_proposed', callId: 'a', kind: 'action', spent: false, ...action },
    { type: 'action_opened', actionId: 'a', seen: 1, ...action },
  ];
  for (const event of [...opening, ...events]) transition.append(event);
  return transition;
}

describe('a message that staff answered beside the agent, whose own turn on it failed', () => {
  const failedTurn: NewEvent[] = [
    message('second'),
    { type: 'turn_started', turnId: 'turn', cause: 'message' },
    staffReply(2),
    { type: 'turn_ended', turnId: 'turn', outcome: 'failed' },
    handover,
  ];

  test('is read by the agent after a hand-back, so that the action behind it can leave', () => {
    const transition = ticketAfter(...failedTurn, { type: 'handed_back', by, body: {} });
    advance(transition);
    expect(transition.events.at(-1)).toMatchObject({ type: 'turn_started' });
  });

  test('keeps the ticket waiting for people until one of them has read it', () => {
    const transition = ticketAfter(...failedTurn, staffReply(1));
    expect(summaryView(transition.state).waitingSince).toBeDefined();
    transition.append({ type: 'messages_read', by, count: 2 });
    expect(summaryView(transition.state).waitingSince).toBeUndefined();
  });
});

test('an answered ticket waits for people while an action of it waits for a hand-back', () => {
  const transition = ticketAfter(handover, staffReply(1));
  expect(summaryView(transition.state).waitingSince).toBeUndefined();
  transition.append({ type: 'facts_failed', actionId: 'a', code: 'adapter_or_tool_error' });
  expect(summaryView(transition.state).waitingSince).toBeDefined();
});

test('a resolved ticket that is taken over is with people before any worker has reopened it', () => {
  const { state } = ticketAfter(
    { type: 'ticket_resolved', how: 'confirmed', source: 'agent' },
    { type: 'taken_over', by },
  );
  expect(summaryView(state).status).toBe('with_people');
});

test('an action that waited long for a worker goes back to its workflow, and not twice in a row', async () => {
  const store = await openStore({ databaseUrl: ':memory:' });
  const runtime = new Runtime({
    agentFor: () => undefined,
    store,
    logger: defaultLogger('silent'),
    trustedKeys: [],
    signalWake: async () => undefined,
  });
  const step = jest.fn(async () => (await runtime.change('acme/t', () => undefined)).plan);
  const commitEffect = new Jobs(runtime, 1).activityFor('effect', step);
  const runScheduledAt = (scheduledTimestampMs: number) =>
    new MockActivityEnvironment({ scheduledTimestampMs }).run(commitEffect, 'acme/t', 'a');

  jest.spyOn(store.db, 'query').mockRejectedValueOnce(new Error('The database is away'));
  await expect(runScheduledAt(Date.now() - 60_000)).rejects.toThrow('The worker met an error');
  await runScheduledAt(Date.now() - 60_000);
  expect(step).not.toHaveBeenCalled();
  await runScheduledAt(Date.now() - 60_000);
  expect(step).toHaveBeenCalledTimes(1);
  await runScheduledAt(Date.now() + 60_000);
  expect(step).toHaveBeenCalledTimes(2);
  await store.close();
});
