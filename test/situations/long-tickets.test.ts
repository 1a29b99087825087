// What must carry over when a ticket's workflow continues as new, or has ended.
import { expect, test } from '@jest/globals';
import { ask } from 'countersign';
import { type Case, getOrder, refund, WAIT } from '../support/case.ts';
import { useOffice } from '../support/office.ts';

const office = useOffice({ continueAfter: 2 });

async function expectContinued(ticket: Case) {
  const { events } = await office.workflowOf(ticket).fetchHistory();
  expect(events![0]!.workflowExecutionStartedEventAttributes!.continuedExecutionRunId).toBeTruthy();
}

test.concurrent('fifty messages and an approval are each handled once, in order', async () => {
  const ticket = await office.open([refund(20_00)], { agent: { budget: { turns: 100 } } });
  const request = await ticket.request();
  const texts = Array.from({ length: 50 }, (_, index) => `Message ${index}`);
  for (const [index, text] of texts.entries()) {
    // Most do not wait for their answer, so that they arrive as one run hands over to the next.
    await ticket.write(text, [], index % 10 === 9 ? undefined : { wait: 0 });
    if (index !== 39) continue;
    await expectContinued(ticket);
    expect(await office.approvals.get(request.id)).toMatchObject({
      status: 'open',
      expiresAt: request.expiresAt,
    });
    await office.approvals.approve(request, { ...ticket.by('ann'), wait: 0 });
  }

  await ticket.endsAs('committed');
  const read = ticket.modelInputs.at(-1)!.flatMap((each) => (each.role === 'customer' ? [each.text] : []));
  expect(read.slice(1)).toEqual(texts);
  expect(ticket.paid()).toEqual([20_00]);
});

test.concurrent("a turn's budget is not renewed by a new run", async () => {
  const ticket = await office.open(Array(20).fill(getOrder), { agent: { budget: { calls: 6 } } });

  expect((await ticket.settled()).outcome).toBe('call_limit');
  expect(await ticket.events('lookup_started')).toHaveLength(6);
  await expectContinued(ticket);
});

test.concurrent('a timer set by one run rings in a later one', async () => {
  const setup = { tool: { policy: () => ask({ expires: '3s' }) } };
  const ticket = await office.open([refund(20_00), getOrder, getOrder], setup);
  const { requests } = await ticket.endsAs('expired');

  const [expiry] = await ticket.events('action_stopped');
  expect(expiry!.at).toBeGreaterThanOrEqual(Date.parse(requests[0]!.expiresAt));
  await expectContinued(ticket);
});

test.concurrent('a message delivered again after the workflow has ended gets no second turn', async () => {
  const ticket = await office.open([]);
  await ticket.settled();
  await office.tickets.resolve(ticket.ref, WAIT);
  const before = await office.tickets.get(ticket.ref);
  await office.workflowOf(ticket).result();

  expect(await ticket.write('I have a problem with my order')).toEqual({ result: 'accepted' });
  await office.workflowOf(ticket).result();
  expect(await office.tickets.get(ticket.ref)).toEqual(before);
  expect(ticket.modelInputs).toHaveLength(1);
});
