import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from '@jest/globals';
import { receiveEmail } from 'countersign/email';
import MailComposer from 'nodemailer/lib/mail-composer';
import { BOUNDS } from '../../src/common/bounds.ts';
import { call, openRequest, refundDesk } from '../support/desk.ts';
import { startHarness } from '../support/harness.ts';

const desk = refundDesk();
const harness = await startHarness({ agents: { desk: desk.agent({ hold: 0 }) } });
const { client } = harness;
afterAll(() => harness.stop());

const JPEG = Buffer.concat([Buffer.from('ffd8ffe000104a464946', 'hex'), Buffer.alloc(100)]);
const photo = (filename = 'lid.jpg', bytes = JPEG.length) => ({
  filename,
  content: Buffer.concat([JPEG], bytes),
});

/** One customer's thread. Each mail answers the first. */
function thread() {
  const from = `${randomUUID()}@home.example`;
  const first = `<${randomUUID()}@home.example>`;
  const principal = { tenant: 'acme', id: from, scopes: ['orders:read', 'refunds:write'] };
  const receive = async (mail, options = {}) =>
    receiveEmail(await new MailComposer({ from, subject: 'Kettle', ...mail }).compile().build(), {
      countersign: client,
      agent: 'desk',
      ownAddresses: ['desk@acme.example'],
      principal: () => principal,
      ...options,
    });
  return {
    from,
    principal,
    open: (mail, options?) => receive({ messageId: first, ...mail }, options),
    answer: (mail, options?) => receive({ references: first, subject: 'Re: Lid', ...mail }, options),
  };
}

const messagesOf = async ({ ticket }) =>
  (await client.tickets.wait(ticket)).conversation.filter(({ from }) => from === 'customer');

test('a thread is one ticket, a redelivery changes nothing, and only staff see what was cut', async () => {
  const { open, answer } = thread();
  const opened = await open({ text: 'It leaks.' }, { locale: () => 'de' });
  const reply = { messageId: '<2@home.example>', text: 'Yes\n\n-- \nPS: the lid too' };
  for (const again of [await answer(reply), await answer(reply), await open({ text: 'It leaks.' })])
    expect(again).toEqual({ ticket: opened.ticket, result: 'accepted' });

  expect(await messagesOf(opened)).toMatchObject([
    { text: 'Kettle\n\nIt leaks.' },
    { text: 'Yes', fullText: expect.stringContaining('the lid too') },
  ]);
  expect(await client.tickets.get(opened.ticket)).toMatchObject({
    context: { subject: 'Kettle' },
    locale: 'de',
  });
  expect(JSON.stringify(desk.model.requestsOf(opened.ticket))).toMatch(/"Yes"/);
  expect(JSON.stringify(desk.model.requestsOf(opened.ticket))).not.toContain('the lid too');
});

test('a photo with no text reaches the ticket, the model and the approver', async () => {
  const { open, answer } = thread();
  const opened = await open({ text: 'It leaks.' });
  await messagesOf(opened);
  desk.model.script(opened.ticket.id, [call('refund', { orderId: 'A-1', cents: 60_00 })]);
  await answer({ attachments: [photo()] });

  const request = await openRequest(client, opened.ticket);
  const { text, attachments } = (await messagesOf(request)).at(-1);
  expect([text, attachments]).toMatchObject(['', [{ name: 'lid.jpg', type: 'image/jpeg' }]]);
  expect(Buffer.from((await client.tickets.attachment(request.ticket, attachments[0].id)).data)).toEqual(
    JPEG,
  );
  const shown = desk.model
    .requestsOf(opened.ticket)
    .at(-1)
    .messages.flatMap((message) => message.attachments ?? []);
  expect(shown).toMatchObject([{ name: 'lid.jpg', type: 'image/jpeg' }]);
});

test('a file that no ticket takes is named, and costs neither the text nor the other files', async () => {
  const attachments = [
    { filename: 'claim.docx', content: 'PK' },
    { filename: 'page.jpg', content: '<svg onload="x">' },
    photo('huge.jpg', BOUNDS.attachmentBytes + 1),
    ...Array.from({ length: 11 }, (_, at) => photo(`${'写'.repeat(at ? 0 : 200)}${at}.jpg`)),
  ];
  const [message] = await messagesOf(await thread().open({ subject: '', text: 'See these.', attachments }));
  expect(message.text).toBe(
    'See these.\n\n[Attached to the mail, but not kept: claim.docx, page.jpg, huge.jpg, 10.jpg]',
  );
  expect(message.attachments).toHaveLength(10);
});

test.each([
  [
    'a forward',
    { text: '---------- Forwarded message ---------\nYour order A-1 has shipped' },
    'A-1 has shipped',
  ],
  ['a document', { attachments: [{ filename: 'claim.docx', content: 'PK' }] }, 'claim.docx'],
])('%s with no text of its own is kept', async (_name, mail, words) => {
  const [{ text }] = await messagesOf(await thread().open({ subject: '', ...mail }));
  expect(text).toContain(words);
});

test("mail that the thread's ticket cannot take opens another", async () => {
  const [closed, others, narrower] = [thread(), thread(), thread()];
  const opened = await Promise.all([closed, others, narrower].map(({ open }) => open({ text: 'Hello' })));
  await Promise.all(opened.map(messagesOf));
  await client.tickets.cancel(opened[0].ticket);
  expect((await closed.open({ text: 'Hello' })).ticket).toEqual(opened[0].ticket);

  const as = ({ principal }, change) => ({ principal: () => ({ ...principal, ...change }) });
  const moved = await Promise.all([
    closed.answer({ text: 'Again' }),
    others.answer({ text: 'Again' }, as(others, { id: 'bo' })),
    narrower.answer({ text: 'Again' }, as(narrower, { scopes: [] })),
  ]);

  for (const each of moved) expect(await messagesOf(each)).toMatchObject([{ text: 'Lid\n\nAgain' }]);
  expect((await closed.answer({ text: 'More' })).ticket).toEqual(moved[0].ticket);
});

test('no mail is acknowledged before a worker has taken it, and its redelivery learns the truth', async () => {
  const [plain, misrouted, closing] = [thread(), thread(), thread()];
  const opened = await closing.open({ text: 'Hello' });
  await messagesOf(opened);
  const deliveries = [
    (options?) => plain.open({ text: 'Hello' }, options),
    (options?) => misrouted.open({ text: 'Hello' }, { agent: 'dsek', ...options }),
    (options?) => closing.answer({ messageId: '<late@home.example>', text: 'Again' }, options),
  ];

  await harness.stopWorker();
  try {
    await client.tickets.cancel(opened.ticket, { wait: 0 });
    const tickets = {
      ...client.tickets,
      start: (ticket) => client.tickets.start(ticket, { wait: 0 }),
      send: (message) => client.tickets.send(message, { wait: 0 }),
    };
    for (const deliver of [...deliveries, ...deliveries])
      await expect(deliver({ countersign: { ...client, tickets } })).rejects.toMatchObject({
        code: 'timeout',
      });
  } finally {
    await harness.restartWorker();
  }

  await client.tickets.wait(opened.ticket, { until: ({ status }) => status === 'closed' });
  expect(await messagesOf(await deliveries[0]())).toMatchObject([{ text: 'Kettle\n\nHello' }]);
  await expect(deliveries[1]()).rejects.toThrow(/refused the mail|no such ticket/);
  expect(await messagesOf(await deliveries[2]())).toMatchObject([{ text: 'Lid\n\nAgain' }]);
});

test("a program's mail is dropped, and a person's that reaches no ticket throws", async () => {
  const { open } = thread();
  expect(await open({ text: 'Away', headers: { 'Auto-Submitted': 'auto-replied' } })).toEqual({
    dropped: 'auto_reply',
  });
  await expect(open({ text: 'word '.repeat(60_000) })).rejects.toMatchObject({ code: 'too_large' });
  await expect(open({ text: 'Hello', from: undefined })).rejects.toThrow('does not say who wrote it');
  await expect(open({ text: 'Hello' }, { agent: 'dsek' })).rejects.toThrow('unknown_agent');
  await expect(open({ text: 'Hello' }, { principal: () => undefined })).rejects.toThrow('principal');
  await expect(open({ text: 'Hello' }, { ownAdresses: [] })).rejects.toThrow('ownAdresses');
});
