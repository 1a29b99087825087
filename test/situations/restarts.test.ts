// Ways in which a wait for an approver has gone wrong, in other agent frameworks, over a restart.
import { expect, test } from '@jest/globals';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { allow, ask } from 'countersign';
import { generateKeys } from 'countersign/client';
import { createClient } from '../../src/client/create.ts';
import { refund } from '../support/case.ts';
import { gate, untilPast } from '../support/gate.ts';
import { useOffice } from '../support/office.ts';

// These stop the one worker, so they run in turn.
const office = useOffice();

test('a model that would propose ten times as much on a repeat is not asked again', async () => {
  let asked = 0;
  const ticket = await office.open([() => refund(asked++ === 0 ? 20_00 : 200_00)], { agent: { hold: '1h' } });
  const request = (await ticket.until(({ requests }) => requests[0])).requests[0]!;
  await office.restartWorker();
  await office.approvals.approve(request, ticket.by('ann'));

  await ticket.endsAs('committed');
  expect(ticket.paid()).toEqual([20_00]);
  const { digest } = request;
  expect(await ticket.events('call_proposed')).toMatchObject([{ digest }]);
  expect(await ticket.events('effect_authorized')).toMatchObject([{ digest, requestId: request.id }]);
});

test('with tracing on and a status polled many times, the next build keeps the request and the key', async () => {
  const exporter = new InMemorySpanExporter();
  const tracing = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  tracing.register();
  const thinking = gate();
  const ticket = await office.open([() => thinking.pass().then(() => refund(20_00))]);
  for (let polls = 0; polls < 50; polls++)
    expect((await office.tickets.get(ticket.ref)).status).toBe('working');
  thinking.open();
  const request = await ticket.request();

  ticket.setup = { agent: { version: '2', instructions: 'Help, and be brief.' } };
  await office.restartWorker();
  await office.approvals.approve(request, ticket.by('ann'));
  await ticket.endsAs('committed');

  expect(await ticket.events('effect_authorized')).toMatchObject([{ requestId: request.id, version: '2' }]);
  expect(ticket.sends()).toMatchObject([{ key: `cs_${request.actionId}` }]);
  expect(exporter.getFinishedSpans().map(({ name }) => name)).toContain('execute_tool refund');
  await tracing.shutdown();
});

test('a request outlives the policy that raised it, and can still be rejected', async () => {
  const ticket = await office.open([refund(20_00)]);
  const request = await ticket.request();
  ticket.setup = { tool: { policy: allow } };
  await office.restartWorker();
  await ticket.write('Any news?');
  await ticket.settled();
  await office.approvals.reject(request, { ...ticket.by('ann'), note: 'Out of the return window' });

  await ticket.endsAs('rejected');
  expect(ticket.sends()).toEqual([]);
  expect(await ticket.events('action_stopped')).toMatchObject([
    {
      status: 'rejected',
      by: { id: 'ann' },
      at: expect.any(Number),
      body: { note: 'Out of the return window' },
    },
  ]);
});

test('an approval sent in time, or too late, to workers that come back after its expiry', async () => {
  const setup = { tool: { policy: () => ask({ role: 'lead', expires: '3s' }) } };
  const tickets = await Promise.all([
    office.open([refund(20_00)], setup),
    office.open([refund(20_00)], setup),
  ]);
  const requests = await Promise.all(tickets.map((ticket) => ticket.request()));
  const approve = (index: number, options = {}) =>
    office.approvals.approve(requests[index]!, {
      ...tickets[index]!.by('ann'),
      idempotencyKey: 'click',
      ...options,
    });

  await office.stopWorker();
  expect(await approve(0, { wait: 0 })).toEqual({ result: 'queued' });
  for (const { expiresAt } of requests) await untilPast(expiresAt);
  expect(await approve(1, { wait: 0 })).toEqual({ result: 'queued' });
  await office.restartWorker();

  for (const [index, ticket] of tickets.entries()) {
    await ticket.endsAs('expired');
    expect(await approve(index)).toEqual({ result: 'expired' });
    expect((await ticket.receipts()).at(-1)).toBe('expired');
    expect(ticket.sends()).toEqual([]);
  }
});

test('keys rotate with requests open: both count side by side, and a retired one counts no more', async () => {
  const setup = { tool: { policy: () => ask({ role: 'lead', signatures: 2 }) } };
  const tickets = await Promise.all([1, 2, 3].map(() => office.open([refund(20_00)], setup)));
  const [during, after, halfSigned] = await Promise.all(
    tickets.map(async (ticket) => ({ ticket, request: await ticket.request() })),
  );
  const { signingKey, trustedKey } = generateKeys();
  const renewed = createClient({ ...office.settings, signingKey }, office.store);
  const sign = async (client: typeof renewed, { ticket, request } = during!, id = 'ann') =>
    (await client.approvals.approve(request, ticket.by(id))).result;

  try {
    await sign(office, during);
    await sign(office, halfSigned);
    expect(await sign(renewed, during, 'bo')).toBe('forbidden');
    await office.restartWorker([...office.settings.trustedKeys, trustedKey]);
    expect(await sign(renewed, during, 'bo')).toBe('accepted');
    await during!.ticket.endsAs('committed');

    await office.restartWorker([trustedKey]);
    expect(await sign(office, after)).toBe('forbidden');
    await sign(renewed, after, 'ann');
    await sign(renewed, after, 'bo');
    await after!.ticket.endsAs('committed');

    await sign(renewed, halfSigned, 'bo');
    expect(await halfSigned!.ticket.settled()).toMatchObject({ status: 'with_people' });
    expect(halfSigned!.ticket.sends()).toEqual([]);
  } finally {
    await renewed.close();
    await office.restartWorker();
  }
});

test('a takeover holds from the moment it is given, even while no worker runs', async () => {
  const ticket = await office.open([], { tool: { policy: allow } });
  await ticket.settled();
  await office.stopWorker();
  await ticket.write('Please refund me', [refund(20_00)], { wait: 0 });
  expect(await office.tickets.takeOver(ticket.ref, ticket.by('sam'))).toEqual({ result: 'accepted' });
  await office.restartWorker();

  expect(await ticket.settled(({ unread }) => unread === 1)).toMatchObject({
    status: 'with_people',
    actions: [],
  });
  expect(ticket.modelInputs).toHaveLength(1);
});
