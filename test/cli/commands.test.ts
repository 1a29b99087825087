import { execFileSync } from 'node:child_process';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { ticketName } from '../../src/apps/cli/ticket-name.ts';
import { allow, ask, manual } from '../../src/index.ts';
import { findTemporal } from '../../src/testing/temporal/find.ts';
import { freePort } from '../../src/testing/temporal/processes.ts';
import { scratch } from '../support/scratch.ts';
import { runCli, startCli } from '../support/cli.ts';
import { call, openRequest, refundDesk, repliesOf, say } from '../support/desk.ts';
import { type Harness, startHarness } from '../support/harness.ts';
import { PHOTO } from '../server/support.ts';
import { envOf, runHere } from './in-process.ts';

const desk = refundDesk();
const lost = () => Promise.reject(Object.assign(new Error('lost'), { code: 'ECONNRESET' }));
const tools = {
  refund: desk.refund(),
  confirmed: desk.refund({ policy: () => ask({ role: 'customer' }) }),
  both: desk.refund({ policy: () => ask({ role: 'customer' }, { role: 'finance', signatures: 2 }) }),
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

  test('a misspelt scope or agent is explained', async () => {
    desk.model.script('typo', [refund(10_00), say('Sorry.')]);
    const start = (name: string, ...args: string[]) =>
      write('tickets', 'start', name, 'Hi', ...OPENING, ...args, '--wait');
    expect((await start('acme/typo', '--scopes', 'refund:write')).stdout).toMatch(
      /Scopes +refund:write\n.*│ Hi\n\ncall stopped: refund \(missing_scope\)\n\nagent:/s,
    );
    expect((await start('acme/nobody', '--agent', 'dsek')).stderr).toContain('no agent of that name');
    expect((await cli('erase', '--tenant', 'acme', '--ticket', 'acme/typo')).stderr).toContain(
      'without its tenant',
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
    await write('tickets', 'cancel', name, '--as', 'sam');
    expect((await cli('tickets', 'wait', name)).stdout).toMatch(
      /Status +closed.*│ Sam here.*\n\nclosed by sam \(support\)\n$/s,
    );
    expect(await write('tickets', 'send', name, 'Hello?')).toMatchObject({
      code: 1,
      stdout: 'refused: closed\n',
    });
  });

  test('staff finish a case: a note, a refund that a lead signs, a reply and a resolution', async () => {
    const ticket = await desk.open(harness.client, 'desk', [call('handoff', { reason: 'Asked' })]);
    const name = ticketName(ticket);
    const sam = (command: string, ...args: string[]) =>
      write('tickets', command, name, ...args, '--as', 'sam');
    await settled(ticket);
    await sam('assign');
    await sam('note', 'Called them.');
    expect((await cli('tickets', 'list', '--assignee', 'sam')).stdout).toContain(name);
    expect((await cli('tickets', 'list', '--unassigned')).stdout).not.toContain(name);

    const action = ['refund', '--input', '{"orderId":"A-1","cents":6000}'];
    expect((await sam('preview', ...action)).stdout).toMatch(/Refund \$60.00 on A-1\nTo be signed by +lead/);
    expect((await sam('propose', 'refund', '--input', '{}')).stdout).toMatch(/^invalid.*Hint .*orderId/s);
    expect((await sam('propose', ...action, '--summary', 'Refund $6.00 on A-1')).code).toBe(1);
    expect((await sam('propose', ...action, '--summary', 'Refund $60.00 on A-1')).code).toBe(0);
    const { id } = await openRequest(harness.client, ticket);
    const approve = (person: string) => write('approvals', 'approve', id, '--role', 'lead', '--as', person);
    expect((await approve('sam')).stderr).toContain('Nobody signs what they proposed.');

    await write('tickets', 'send', name, 'Well?');
    await approve('lee');
    expect((await cli('tickets', 'wait', name)).stdout).toMatch(
      /Nobody has read .*Held until the customer's latest/s,
    );
    await sam('read');
    expect((await settled(ticket)).effects).toMatchObject([{ status: 'committed' }]);
    expect((await sam('resolve')).stderr).toContain('Reply first.');
    await sam('reply', 'It is on its way.');
    await sam('resolve');
    await write('tickets', 'rate', name, '4', '--comment', 'Slow');
    expect((await cli('tickets', 'show', name)).stdout).toMatch(
      /Status +resolved.*automatic notice:.*private note by sam.*proposed by sam.*resolved by sam \(support\)\n\nrated 4 out of 5:\n  │ Slow/s,
    );
  });

  test('the backend changes the customer, tells a fact and resolves, with no signing key', async () => {
    const keyless = { ...envOf(harness.settings), COUNTERSIGN_SIGNING_KEY: '' };
    const backend = (command: string, ...args: string[]) =>
      runHere(['tickets', command, 'acme/visit', ...args, '--timeout', '100s'], keyless);
    await backend(
      'start',
      'Hi',
      '--agent',
      'desk',
      '--customer',
      'visitor',
      '--scopes',
      '',
      '--locale',
      'en_GB',
      '--wait',
    );
    expect((await backend('update', '--customer', 'bea')).code).toBe(2);
    await backend('update', '--customer', 'bea', '--scopes', 'orders:read');
    await backend('tell', 'The parcel is back', '--data', '{"kg":2}');
    await backend('wait');
    await backend('resolve', '--as-backend', '--how', 'assumed');
    expect(await settled({ tenant: 'acme', id: 'visit' })).toMatchObject({
      principal: { id: 'bea', scopes: ['orders:read'] },
      locale: 'en-GB',
      evidence: [{ tool: '(backend)' }],
      resolution: { how: 'assumed', source: 'backend' },
    });
  });

  test('a photo is attached, listed and saved, and overwrites nothing', async () => {
    const [photo, saved] = ['photo.png', 'saved.png'].map((name) => join(harness.settings.home, name));
    writeFileSync(photo, PHOTO.data, 'base64');
    const { stdout } = await write('tickets', 'start', 'acme/photo', ...OPENING, '--attach', photo, '--wait');
    const [, id] = /Attachment (\S+): "photo.png", image\/png, 70 bytes/.exec(stdout)!;
    const save = () => cli('tickets', 'attachment', 'acme/photo', id, '--out', saved);
    expect([(await save()).code, (await save()).code]).toEqual([0, 2]);
    expect(readFileSync(saved, 'base64')).toBe(PHOTO.data);

    truncateSync(photo, 5 * 1024 * 1024 + 1);
    for (const [file, cause] of [
      [photo, '5242880 are allowed'],
      ['none.png', 'Cannot attach none.png'],
    ])
      expect(await write('tickets', 'send', 'acme/photo', '--attach', file)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(cause),
      });
  });

  test('tickets go back in bulk', async () => {
    const ticket = await desk.open(harness.client, 'paused', [call('handoff', { reason: 'Asked' })]);
    await settled(ticket);
    const filter = ['--tenant', 'acme', '--agent', 'paused', '--handed-over-for', 'handoff_requested'];
    expect(await write('tickets', 'hand-back-all', ...filter)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`${ticketName(ticket)}  accepted`),
    });
    expect((await cli('tickets', 'list', ...filter)).stdout).toBe('No tickets.\n');
  });
});

describe('approvals', () => {
  test('a request with several signers shows who has signed, and who still must', async () => {
    const { ticket, id } = await requested('both');
    const approve = async (...args: string[]) => (await write('approvals', 'approve', id, ...args)).stderr;
    expect(await approve()).toContain('with --role');
    expect(await approve('--as-customer')).toContain('Still to sign: 2 × finance\n');
    expect(await approve('--role', 'finance', '--as', 'ann')).toContain('Still to sign: finance\n');
    expect(await approve('--role', 'finance', '--as', 'ann')).toContain('Another person signs with --as');

    const { stdout } = await cli('tickets', 'show', ticketName(ticket));
    expect(stdout).toMatch(
      /signed so far by .* \(customer\) and ann \(finance\).*--role finance .*--as NAME/s,
    );
    expect(stdout).not.toMatch(/--as-customer|call stopped/);
  });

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

  test('`sign` prints a command line that approves once it is run, and not before', async () => {
    const { ticket, id } = await requested();
    const { stdout } = await cli(
      'approvals',
      'sign',
      'approve',
      id,
      '--role',
      'lead',
      '--note',
      "It's $fine",
    );
    expect((await harness.client.approvals.get(id)).status).toBe('open');
    const script = `temporal() { "$CLI" "$@"; }; ${stdout}`;
    const env = {
      HOME: harness.settings.home,
      CLI: await findTemporal(),
      TEMPORAL_ADDRESS: harness.settings.temporal.address,
    };
    execFileSync('/bin/sh', ['-c', script], { env });
    const { requests } = await harness.client.tickets.wait(ticket, {
      until: ({ effects }) => effects.length > 0,
    });
    expect(requests[0].signatures).toMatchObject([{ note: "It's $fine" }]);
  });

  test('only a request that waits for the customer has a link', async () => {
    const link = async (tool: string) =>
      cli('approvals', 'link', (await requested(tool)).id, '--public-url', 'https://help.example');
    expect((await link('confirmed')).stdout).toMatch(/^https:\/\/help\.example\/v1\/confirm\?token=\S+\n$/);
    expect(await link('refund')).toMatchObject({ code: 1, stdout: '' });
  });

  test('an edit is previewed', async () => {
    const args = ['--role', 'lead', '--input', '{"orderId":"A-1","cents":7000}'];
    const { stdout } = await write('approvals', 'preview', (await requested()).id, ...args);
    expect(stdout).toContain('Refund $70.00 on A-1');
  });
});

test.each([
  [['send', '--text', 'Edited.'], ['Edited.'], 'waiting_for_customer'],
  [['drop'], [], 'with_people'],
])('drafts %j', async (args, replies, status) => {
  const ticket = await desk.open(
    harness.client,
    'desk',
    [1, 2].map(() => say('I have refunded $900.')),
  );
  const { id } = (await settled(ticket)).drafts[0]!;
  expect((await cli('drafts', 'list')).stdout).toContain(id);
  expect((await cli('drafts', 'show', id)).stdout).toContain('│ I have refunded $900.');
  expect((await write('drafts', ...args, id)).code).toBe(0);
  expect(repliesOf(await settled(ticket))).toEqual([
    expect.stringContaining('checking the answer'),
    ...replies,
  ]);
  expect((await settled(ticket)).status).toBe(status);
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

test('one command halts every agent, and another resumes the tickets', async () => {
  expect((await cli('pauses', 'set')).code).toBe(2);
  expect((await cli('pauses', 'set', 'dsek')).stderr).toContain('Nothing was paused');
  expect((await cli('pauses', 'set', '--all', '--as', 'sam')).stdout).toBe(
    'Paused every agent, for every tenant.\n',
  );
  const ticket = await desk.open(harness.client, 'desk', []);
  const { stdout } = await cli('tickets', 'wait', ticketName(ticket), '--status', 'paused');
  expect(stdout).toContain('The agent is paused.');
  expect(desk.model.requestsOf(ticket)).toEqual([]);
  expect(await cli('tickets', 'wait', ticketName(ticket), '--timeout', '1s')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('is still paused after 1 second'),
  });

  const waiting = startCli(['tickets', 'start', 'acme/halted', 'Hello', ...OPENING, '--wait'], {
    env: envOf(harness.settings),
  });
  await waiting.printed(/acme\/halted is paused, and goes on when the pause is lifted/);

  await cli('pauses', 'lift', '--all', '--as', 'lee', '--reason', 'Over');
  expect(repliesOf(await settled(ticket))).toContain('Anything else?');
  expect((await waiting.done).code).toBe(0);
  expect((await cli('pauses', 'history')).stdout).toMatch(
    /lifted +\(all\).* lee +Over\n.* set +\(all\).* sam/,
  );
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

  test("5 once this folder's dev has stopped, and it says what to start", async () => {
    const home = scratch({ 'temporal-address': `127.0.0.1:${await freePort()}` });
    const env = { ...envOf(harness.settings), COUNTERSIGN_HOME: home, TEMPORAL_ADDRESS: '' };
    expect(await runHere(['tickets', 'start', 'acme/off', 'Hi', ...OPENING], env)).toMatchObject({
      code: 5,
      stderr: expect.stringContaining('Start `countersign dev` in this folder'),
    });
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
