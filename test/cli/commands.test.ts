import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { ticketName } from '../../src/apps/cli/ticket-name.ts';
import { allow, ask, manual } from '../../src/index.ts';
import { runCli } from '../support/cli.ts';
import { call, openRequest, refundDesk, repliesOf, say } from '../support/desk.ts';
import { type Harness, startHarness } from '../support/harness.ts';
import { envOf, runHere } from './in-process.ts';

const desk = refundDesk();
const lost = () => Promise.reject(Object.assign(new Error('lost'), { code: 'ECONNRESET' }));
const tools = {
  refund: desk.refund(),
  confirmed: desk.refund({ policy: () => ask({ role: 'customer' }) }),
  lossy: desk.refund({ policy: () => allow(), recovery: manual(), run: lost }),
};
const refund = (cents: number, tool = 'refund') => call(tool, { orderId: 'A-1', cents });

let harness: Harness;
beforeAll(async () => {
  harness = await startHarness({ agents: { desk: desk.agent({ tools }), paused: desk.agent() } });
});
afterAll(() => harness.stop());

const cli = (...args: string[]) => runHere(args, envOf(harness.settings));
const write = (...args: string[]) => cli(...args, '--timeout', '100s');
const settled = (ticket) => harness.client.tickets.wait(ticket);
const OPENING = ['--agent', 'desk', '--customer', 'ada', '--scopes', 'orders:read,refunds:write'];

async function requested(tool?: string) {
  const ticket = await desk.open(harness.client, 'desk', [refund(80_00, tool)]);
  return { ticket, id: (await openRequest(harness.client, ticket)).id };
}

describe('tickets', () => {
  test('start, send, show and list', async () => {
    desk.model.script('a/b c', [say('First answer.'), say('Second answer.')]);
    const started = await write('tickets', 'start', 'acme/a/b c', 'Hello', ...OPENING, '--wait');
    expect(started).toMatchObject({ code: 0, stdout: expect.stringContaining('│ First answer.') });
    for (const _ of ['once', 'again'])
      expect((await write('tickets', 'send', 'acme/a/b c', 'More', '--message-id', 'm-2')).code).toBe(0);

    const ticket = (await cli('tickets', 'wait', 'acme/a/b c', '--json')).json();
    expect(ticket.conversation.map(({ text }) => text)).toEqual([
      'Hello',
      'First answer.',
      'More',
      'Second answer.',
    ]);
    expect((await cli('tickets', 'list', '--search', 'a/b')).stdout).toMatch(
      /acme\/a\/b c +desk +ada +waiting_for_c/,
    );
    expect((await cli('tickets', 'events', 'acme/a/b c')).stdout).toMatch(/^1 .* ticket_opened/);
  });

  test("a customer's text, from stdin, never drives the terminal", async () => {
    const input = 'Hi\x1b[2J\r\u202e\nagent:\n';
    const args = ['tickets', 'start', 'acme/escapes', '-', ...OPENING, '--wait', '--timeout', '100s'];
    const { stdout } = await runCli(args, { env: envOf(harness.settings), input });
    expect(stdout).toContain('customer:\n  │ Hi\\u001b[2J\\u000d\\u202e\n  │ agent:\n');
    expect((await cli('tickets', 'show', 'acme/escapes', '--json')).json().conversation[0].text).toBe(
      input.slice(0, -1),
    );
  });

  test('a list pages by cursor', async () => {
    const open = () => desk.open(harness.client, 'desk', [], { customer: 'pager' });
    const ids = [(await open()).id, (await open()).id];
    const page = async (...more: string[]) =>
      (await cli('tickets', 'list', '--customer', 'pager', '--limit', '1', '--json', ...more)).json();
    const first = await page();
    const second = await page('--cursor', first.nextCursor);
    expect(new Set([...first.items, ...second.items].map(({ id }) => id))).toEqual(new Set(ids));
    expect(second.nextCursor).toBeUndefined();
  });

  test('take over, reply, hand back and cancel', async () => {
    const ticket = await desk.open(harness.client, 'desk', []);
    const name = ticketName(ticket);
    await settled(ticket);
    await write('tickets', 'take-over', name, '--as', 'sam');
    expect(await settled(ticket)).toMatchObject({ status: 'with_people', takenOverBy: { id: 'sam' } });
    await write('tickets', 'reply', name, 'Sam here.');
    expect(repliesOf(await settled(ticket))).toContain('Sam here.');
    await write('tickets', 'hand-back', name);
    expect((await settled(ticket)).status).toBe('waiting_for_customer');
    await write('tickets', 'cancel', name);
    expect((await cli('tickets', 'wait', name)).stdout).toMatch(/Status +closed.*│ Sam here.*\n\nclosed\n$/s);
    expect(await write('tickets', 'send', name, 'Hello?')).toMatchObject({
      code: 1,
      stdout: 'refused: closed\n',
    });
  });
});

describe('approvals', () => {
  test('only the right role approves, and only once', async () => {
    const { ticket, id } = await requested();
    const listed = await cli('approvals', 'list', '--ticket', ticketName(ticket));
    expect(listed.stdout).toMatch(new RegExp(`${id} .* lead .* Refund \\$80.00 on A-1`));
    expect((await cli('approvals', 'show', id)).stdout).toContain('{"orderId":"A-1","cents":8000}');

    expect(await write('approvals', 'approve', id)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('needs: lead'),
    });
    expect(desk.refundsOf(ticket)).toEqual([]);
    const approve = () => write('approvals', 'approve', id, '--role', 'lead', '--json');
    expect((await approve()).json()).toEqual({ result: 'accepted' });
    expect((await approve()).json().result).toBe('already_decided');
    await settled(ticket);
    expect(desk.refundsOf(ticket)).toMatchObject([{ cents: 80_00 }]);
  });

  test.each([
    ['a rejection pays nothing', 'refund', ['reject', '--role', 'lead', '--note', 'No'], []],
    [
      'an edit pays its own amount',
      'refund',
      ['edit', '--role', 'lead', '--input', '{"orderId":"A-1","cents":6000}'],
      [60_00],
    ],
    ["a customer's confirmation is relayed", 'confirmed', ['approve', '--as-customer'], [80_00]],
  ])('%s', async (_, tool, args, paid) => {
    const { ticket, id } = await requested(tool);
    expect((await write('approvals', ...args, id)).stdout).toBe('accepted\n');
    await settled(ticket);
    expect(desk.refundsOf(ticket).map(({ cents }) => cents)).toEqual(paid);
  });
});

test.each([
  [['send', '--text', 'Edited.'], ['Edited.']],
  [['drop'], []],
])('drafts %j', async (args, replies) => {
  const ticket = await desk.open(harness.client, 'desk', [say('I have refunded $900.')]);
  const { id } = (await settled(ticket)).drafts[0]!;
  expect((await cli('drafts', 'list')).stdout).toContain(id);
  expect((await cli('drafts', 'show', id)).stdout).toContain('│ I have refunded $900.');
  expect((await write('drafts', ...args, id)).code).toBe(0);
  expect(repliesOf(await settled(ticket))).toEqual(replies);
  expect((await cli('drafts', 'list')).stdout).not.toContain(id);
});

test('an unknown effect is listed, cannot be resent without a key, and is settled with evidence', async () => {
  const ticket = await desk.open(harness.client, 'desk', [refund(10_00, 'lossy')]);
  const { effects } = await harness.client.tickets.wait(ticket, {
    until: (each) => each.effects[0]?.status === 'unknown',
  });
  const { id, idempotencyKey } = effects[0]!;
  expect((await cli('effects', 'list', '--needs-attention')).stdout).toContain(id);
  expect((await cli('effects', 'show', id)).stdout).toContain(idempotencyKey);
  expect((await write('effects', 'resend', id)).code).toBe(1);

  await write('effects', 'settle', id, '--status', 'committed', '--evidence', 'Seen', '--as', 'sam');
  expect(await harness.client.effects.get(id)).toMatchObject({
    status: 'committed',
    attempts: 1,
    settledBy: { id: 'sam' },
  });
});

test('a pause makes a small refund wait for a person, until it is lifted', async () => {
  await cli('pauses', 'set', 'paused', 'refund', '--reason', 'Incident');
  expect((await cli('pauses', 'list')).stdout).toMatch(/paused +refund +\(all\) .* Incident/);
  const ticket = await desk.open(harness.client, 'paused', [refund(10_00)]);
  expect((await openRequest(harness.client, ticket)).needs).toEqual([{ role: 'support', count: 1 }]);
  expect((await cli('pauses', 'lift', 'paused', 'refund')).code).toBe(0);
  expect((await cli('pauses', 'lift', 'paused', 'refund')).code).toBe(4);
});

describe('exit codes', () => {
  test.each([
    [2, 'invalid_input', ['tickets', 'show', 'no-tenant']],
    [2, 'invalid_input', ['tickets', 'list', '--status', 'lost']],
    [2, 'invalid_input', ['tickets', 'start', 'acme/empty', ' ', ...OPENING]],
    [4, 'not_found', ['tickets', 'show', 'acme/none']],
    [4, 'not_found', ['approvals', 'approve', 'none']],
  ])('%i and %s for %j', async (exit, code, args) => {
    const result = await cli(...args, '--json');
    expect([result.code, result.json().error.code]).toEqual([exit, code]);
  });

  test('3 while no worker answers, and the messages are handled once one does', async () => {
    await harness.stopWorker();
    const quickly = ['--timeout', '10ms'];
    const queued = { code: 3, stdout: 'queued\n' };
    expect(await cli('tickets', 'start', 'acme/early', 'One', ...OPENING, ...quickly)).toMatchObject(queued);
    expect((await cli('tickets', 'send', 'acme/early', 'Two')).stderr).toContain('with `tickets start`');
    expect(await cli('tickets', 'start', 'acme/early', 'Two', ...OPENING, ...quickly)).toMatchObject(queued);
    expect((await cli('tickets', 'wait', 'acme/early', ...quickly)).code).toBe(3);

    await harness.restartWorker();
    const written = ({ conversation }) =>
      conversation.filter(({ from }) => from === 'customer').map(({ text }) => text);
    const until = (ticket) => written(ticket).length > 1;
    expect(written(await harness.client.tickets.wait({ tenant: 'acme', id: 'early' }, { until }))).toEqual([
      'One',
      'Two',
    ]);
  });
});
