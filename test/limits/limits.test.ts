// Each limit holds at its value, refuses one more by name, and is in the manual.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import { BOUNDS } from '../../src/common/bounds.ts';
import { call, LEAD, openRequest, refundDesk, repliesOf, say, SUPPORT, together } from '../support/desk.ts';
import { DATABASES, type Harness, startHarness } from '../support/harness.ts';
import { textOf } from '../support/histories.ts';

/** So many bytes, in about half as many characters. */
const text = (bytes) => 'é'.repeat(Math.floor(bytes / 2)) + 'e'.repeat(bytes % 2);
const objectOf = (bytes) => ({ a: text(bytes - '{"a":""}'.length) });
const nested = (levels) => (levels === 0 ? 1 : { a: nested(levels - 1) });
const VALUES = { bytes: objectOf, levels: nested };

const desk = refundDesk();
const input = z.object({ of: z.enum(['bytes', 'levels']), size: z.int() });
const produce = ({ of, size }) => VALUES[of](size);
const action = { input, policy: () => ({ kind: 'allow' }), summary: () => 'Act', resource: () => 'one' };
const tools = {
  getOrder: desk.getOrder(),
  anything: desk.getOrder({ input: z.object({ a: z.unknown() }), output: z.null(), run: () => null }),
  echo: desk.getOrder({ output: z.string(), run: ({ orderId }) => orderId }),
  result: desk.getOrder({ input, output: z.unknown(), run: produce }),
  facts: desk.refund({ ...action, facts: produce, resource: undefined, run: () => ({ refundId: 'r' }) }),
  refund: desk.refund({
    facts: () => ({ refundableCents: 100_00 }),
    summary: ({ orderId }) => `Refund ${orderId}`,
  }),
};
const budget = { calls: 100, resultBytes: BOUNDS.toolResultBytes, evidenceBytes: 4 * BOUNDS.toolResultBytes };
const agents = {
  desk: desk.agent({ tools, budget, finish: (words) => ({ outcome: 'replied', text: words }) }),
};

const principal = { tenant: 'acme', id: 'c-1', scopes: [] };

describe('a limit', () => {
  let harness: Harness;
  beforeAll(async () => {
    harness = await startHarness({ agents });
  });
  afterAll(() => harness.stop());

  const start = (fields) =>
    harness.client.tickets.start({ agent: 'desk', id: randomUUID(), principal, message: 'Hello', ...fields });
  async function reply(words) {
    const ticket = await desk.open(harness.client, 'desk', []);
    await harness.client.tickets.takeOver(ticket, { approver: SUPPORT });
    return harness.client.tickets.reply(ticket, { approver: SUPPORT, text: words });
  }

  const opened = () => desk.open(harness.client, 'desk', []);
  const pdf = (bytes, name = 'a.pdf') => ({ name, data: Buffer.from('%PDF-'.padEnd(bytes)) });
  /** So many bytes, in four files. */
  const pdfs = (bytes) => [0, 1, 2, 3].map((index) => pdf(Math.floor((bytes + index) / 4)));
  const carrying = (attachments) => ({ message: { id: randomUUID(), text: '', attachments } });

  test.concurrent.each([
    ['attachmentBytes', 'too_large', (n) => start(carrying([pdf(n)]))],
    ['attachmentsPerMessage', 'too_large', (n) => start(carrying(Array(n).fill(pdf(8))))],
    ['attachmentBytesPerMessage', 'too_large', (n) => start(carrying(pdfs(n)))],
    ['attachmentNameBytes', 'invalid_input', (n) => start(carrying([pdf(8, text(n))]))],
    [
      'factBytes',
      'too_large',
      async (n) =>
        harness.client.tickets.tell(await opened(), { id: 'f', text: text(n - '{"text":""}'.length) }),
    ],
    [
      'ratingCommentBytes',
      'too_large',
      async (n) => harness.client.tickets.rate(await opened(), { score: 5, comment: text(n) }),
    ],
    [
      'contextBytes',
      'too_large',
      async (n) => harness.client.tickets.update(await opened(), { context: objectOf(n) }),
    ],
    ['idBytes', 'invalid_input', (n) => start({ id: text(n) })],
    ['idBytes', 'invalid_input', (n) => start({ principal: { ...principal, tenant: text(n) } })],
    ['messageIdBytes', 'invalid_input', (n) => start({ message: { id: text(n), text: 'Hello' } })],
    ['scopes', 'invalid_input', (n) => start({ principal: { ...principal, scopes: Array(n).fill('a') } })],
    ['messageBytes', 'too_large', (n) => start({ message: text(n) })],
    ['messageBytes', 'too_large', (n) => start({ message: 'x'.padEnd(n, '\0') })],
    ['contextBytes', 'too_large', (n) => start({ context: objectOf(n) })],
    ['nesting', 'too_large', (n) => start({ context: nested(n) })],
    ['commandDetailBytes', 'too_large', (n) => reply(text(n - '{"text":""}'.length))],
    [
      'pageSize',
      'invalid_input',
      (limit) => harness.client.tickets.list({ limit }).then(() => ({ result: 'accepted' })),
    ],
  ])('on a caller, %s: one more throws %s', async (name, code, attempt) => {
    expect(await attempt(BOUNDS[name])).toEqual({ result: 'accepted' });
    await expect(attempt(BOUNDS[name] + 1)).rejects.toMatchObject({
      code,
      message: expect.stringContaining(`${BOUNDS[name]}`),
    });
  });

  test.concurrent('attachmentBytesPerTicket: one more throws too_large, and text still gets in', async () => {
    const { tickets } = harness.client;
    const ticket = await opened();
    // Only the sizes count, so the ticket is filled through the signal, with no content behind it.
    const { attachmentBytes: bytes, attachmentBytesPerTicket: most } = BOUNDS;
    const signal = (id, sizes) =>
      harness.workflowOf(ticket).signal('message', {
        principal: ticket.principal,
        message: {
          id,
          text: '',
          attachments: sizes.map((size) => ({ id, name: 'a.pdf', type: 'application/pdf', bytes: size })),
        },
      });
    const sizes = [bytes - 8, ...Array(most / bytes - 1).fill(bytes)];
    while (sizes.length > 0) await signal(`${sizes.length}`, sizes.splice(0, BOUNDS.attachmentsPerMessage));
    await tickets.send({ ...ticket, message: { id: 'text', text: 'More to come' } });

    await expect(tickets.send({ ...ticket, ...carrying([pdf(9)]) })).rejects.toThrow(`at most ${most} bytes`);
    expect(await tickets.send({ ...ticket, ...carrying([pdf(8)]) })).toEqual({ result: 'accepted' });
    await signal('past', [1]);
    expect(await tickets.send({ ...ticket, message: { id: 'end', text: 'Done' } })).toEqual({
      result: 'accepted',
    });
    expect(await refusalsOf(ticket)).toEqual(['too_large']);
  });

  async function refusalsOf(ticket) {
    const events = await harness.client.tickets.events(ticket);
    return events.flatMap(({ type, result, reason }) =>
      type === 'input_answered' && result !== 'accepted' ? [reason] : [],
    );
  }

  test.concurrent('factBytes: a workflow that sends the signal itself meets it too', async () => {
    const ticket = await opened();
    await harness.workflowOf(ticket).signal('fact', { id: 'f', text: text(BOUNDS.factBytes) });
    await harness.client.tickets.rate(ticket, { score: 5 });
    expect(await refusalsOf(ticket)).toEqual(['too_large']);
  });

  test.concurrent('signalBytes: a larger input arrives whole, and Temporal gets only a pointer', async () => {
    const ticket = await opened();
    const [short, long] = ['s'.repeat(BOUNDS.signalBytes - 500), 'l'.repeat(BOUNDS.signalBytes)];
    for (const words of [short, long])
      await harness.client.tickets.send({ ...ticket, message: { id: words[0], text: words } });
    const history = textOf(await harness.workflowOf(ticket).fetchHistory());
    expect([history.includes(short), history.includes(long)]).toEqual([true, false]);
    expect((await harness.client.tickets.get(ticket)).conversation.map((entry) => entry.text)).toContain(
      long,
    );
  });

  /** What the model was told of its first call, or else how the turn ended. */
  async function effectOf(line) {
    const ticket = await desk.open(harness.client, 'desk', [line]);
    const { outcome, reason } = await harness.client.tickets.wait(ticket, { timeout: '110s' });
    const [result] = desk.model.resultsOf(ticket);
    return outcome === 'replied' ? (result?.code ?? 'ok') : (reason ?? outcome);
  }

  test.concurrent.each([
    ['modelAnswerBytes', 'answer_too_large', (n) => say(text(n - '[]'.length))],
    ['callsPerStep', 'too_many_calls', (n) => together(...Array(n).fill(call('anything', { a: 1 })))],
    ['nesting', 'invalid_fields', (n) => call('anything', nested(n))],
    ['nesting', 'invalid_tool_result', (size) => call('result', { of: 'levels', size })],
    ['toolResultBytes', 'result_too_large', (size) => call('result', { of: 'bytes', size })],
    ['toolResultBytes', 'adapter_or_tool_error', (size) => call('facts', { of: 'bytes', size })],
  ])('in a turn, %s: one more is %s', async (name, code, line) => {
    expect(await Promise.all([0, 1].map((more) => effectOf(line(BOUNDS[name] + more))))).toEqual([
      'ok',
      code,
    ]);
  });

  test.concurrent('a depth that would overflow the stack is refused like any other', async () => {
    const deep = `${'{"a":'.repeat(100_000)}1${'}'.repeat(100_000)}`;
    expect(await effectOf({ calls: [{ name: 'anything', arguments: deep }] })).toBe('invalid_fields');
    await expect(start({ context: JSON.parse(deep) })).rejects.toMatchObject({ code: 'too_large' });
  });

  test('unreadMessages: one more throws too_many_messages, and all before it are handled', async () => {
    await harness.stopWorker();
    const ticket = await desk.open(harness.client, 'desk', []);
    const send = (n) =>
      harness.client.tickets.send({ ...ticket, message: { id: `m-${n}`, text: `${n}` } }, { wait: 0 });
    for (let n = 2; n <= BOUNDS.unreadMessages; n++) await send(n);
    await expect(send(0)).rejects.toMatchObject({ code: 'too_many_messages' });

    await harness.restartWorker();
    // Its workflow stays open until the customer has been silent for days, so the journal is what to wait for.
    const { conversation } = await harness.client.tickets.wait(ticket);
    expect(conversation.filter(({ from }) => from === 'customer')).toHaveLength(BOUNDS.unreadMessages);
    await expect(send(0)).resolves.toHaveProperty('result');
  });
});

test("the manual's table has every limit, at its value", () => {
  const UNITS = { KiB: 1024, MiB: 1024 * 1024 };
  const rows = readFileSync('docs/limits.md', 'utf8').matchAll(/^\| `(\w+)` +\| (\d+) ?(\w*)/gm);
  const documented = [...rows].map(([, name, value, unit]) => [name, Number(value) * (UNITS[unit] ?? 1)]);
  expect(Object.fromEntries(documented)).toEqual(BOUNDS);
});

describe.each(DATABASES)('text on %s', (database) => {
  const ODD = "NUL \0 bell \x07 \\u0000 '; -- $1 %_ \u2028 \ufeff\uffff e\u0301 \u202eשלום 👩‍👩‍👧 \u{10ffff}";
  let harness: Harness;
  beforeAll(async () => {
    harness = await startHarness({ agents, database });
  });
  afterAll(() => harness.stop());

  test('any Unicode in content comes back as it went in', async () => {
    const { client } = harness;
    const script = [call('echo', { orderId: ODD }), call('refund', { orderId: ODD, cents: 60_00 }), say(ODD)];
    const ticket = await desk.open(client, 'desk', script, { text: ODD, context: { [ODD]: ODD } });
    const request = await openRequest(client, ticket);
    expect(await client.approvals.approve(request, { approver: LEAD, note: ODD })).toEqual({
      result: 'accepted',
    });
    const view = await client.tickets.wait(ticket, { until: ({ outcome }) => outcome });
    expect(view).toMatchObject({
      context: { [ODD]: ODD },
      conversation: [{ text: ODD }, { text: expect.stringContaining(ODD) }],
      evidence: [{ data: ODD }],
      requests: [{ input: { orderId: ODD }, signatures: [{ note: ODD }] }],
    });
    expect(desk.refundsOf(ticket)).toMatchObject([{ orderId: ODD }]);
  });

  test('half a surrogate pair from a model is replaced in its text, and refused in arguments', async () => {
    const ticket = await desk.open(harness.client, 'desk', [
      call('refund', { orderId: '\ud83d', cents: 1 }),
      say('a\ud83d'),
    ]);
    expect(repliesOf(await harness.client.tickets.wait(ticket))).toEqual(['a\ufffd']);
    expect(desk.model.resultsOf(ticket)).toMatchObject([{ code: expect.stringMatching(/^invalid_/) }]);
  });

  test('ids that differ only in case, form or escaping are different tickets', async () => {
    const ids = ['é', 'e\u0301', 'É', '%C3%A9', 'a/b', 'a%2Fb', '👩', '\ufeffé', 'é '];
    const own = { ...principal, tenant: "ten'ant/👩" };
    await Promise.all(
      ids.map((id) =>
        harness.client.tickets.start({ agent: 'desk', id, principal: own, message: `Re ${id}` }),
      ),
    );
    const listed = await harness.client.tickets.list({ tenants: [own.tenant] });
    expect(listed.map(({ id }) => id).sort()).toEqual(ids.toSorted());
  });

  test.each([
    [
      'NUL in a ticket id',
      (client) => client.tickets.start({ agent: 'desk', id: 'a\0', principal, message: 'Hi' }),
    ],
    ['NUL in a customer id', (client) => client.tickets.list({ customer: 'a\0' })],
    ['NUL in a search', (client) => client.tickets.list({ search: 'a\0' })],
    [
      'half a pair in a message',
      (client) => client.tickets.start({ agent: 'desk', id: 'a', principal, message: '\ud83d' }),
    ],
  ])('%s is refused', async (_, attempt) => {
    await expect(attempt(harness.client)).rejects.toMatchObject({ code: 'invalid_input' });
  });
});
