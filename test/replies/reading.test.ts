// The reader and the model's own correction, through the real workflow.
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ModelError } from '../../src/index.ts';
import {
  call,
  gate,
  LEAD,
  type Line,
  openRequest,
  refundDesk,
  repliesOf,
  say,
  scriptedModel,
} from '../support/desk.ts';
import { eventually, type Harness, startHarness } from '../support/harness.ts';

const desk = refundDesk();
const reader = scriptedModel();
const agents = {
  read: desk.agent({ reader, hold: 0 }),
  unread: desk.agent(),
  brief: desk.agent({ reader, budget: { steps: 1 } }),
  strict: desk.agent({ strict: true }),
  ownReader: desk.agent({ model: { ...desk.model, provider: 'acme' } }),
};
let harness: Harness;
beforeAll(async () => void (harness = await startHarness({ agents })));
afterAll(() => harness.stop());

const FALSE = 'Ich habe Ihnen das Geld bereits erstattet.';
const TRUE = 'Leider kann ich Ihnen dabei noch nicht helfen.';
const verdict = (...statements: string[]) =>
  say(JSON.stringify({ unsupported: statements.map((statement) => ({ statement })) }));

async function open(agent: keyof typeof agents, script: Line[], verdicts: Line[] = []) {
  const scripted = gate();
  const [first, ...rest] = script;
  const ticket = await desk.open(harness.client, agent, [() => scripted.opened.then(() => first), ...rest]);
  reader.script(ticket.id, verdicts);
  scripted.open();
  return ticket;
}
const play = async (...given: Parameters<typeof open>) => harness.client.tickets.wait(await open(...given));

test.concurrent(
  'a reply that the reader supports goes out, at the cost of a step and its tokens',
  async () => {
    const ticket = await play(
      'read',
      [say(TRUE)],
      [{ ...verdict(), usage: { inputTokens: 70, outputTokens: 7 } }],
    );
    expect(repliesOf(ticket)).toEqual([TRUE]);
    expect(ticket).toMatchObject({ tokens: 77, turns: [{ spent: { steps: 2 } }] });
    expect(reader.requestsOf(ticket)).toMatchObject([
      { tools: [], messages: [{ text: expect.stringContaining(TRUE) }] },
    ]);
  },
);

test.concurrent('a reply that the rules vouch for costs no reading', async () => {
  expect(reader.requestsOf(await play('read', [say('Hello, how can I help?')]))).toEqual([]);
});

test.concurrent(
  'a held reply goes back to the model with the findings, and its correction is sent',
  async () => {
    const ticket = await play('read', [say(FALSE), say(TRUE)], [verdict(FALSE), verdict()]);
    expect([repliesOf(ticket), ticket.drafts]).toEqual([[TRUE], []]);
    expect(desk.model.requestsOf(ticket)[1]?.messages.at(-1)).toEqual({
      role: 'note',
      text: expect.stringContaining(FALSE),
    });
  },
);

test.concurrent('a second held reply becomes a draft', async () => {
  const ticket = await play('read', [say(FALSE), say(FALSE)], [verdict(FALSE), verdict(FALSE)]);
  expect(ticket.drafts).toMatchObject([
    { text: FALSE, reason: 'unsupported_statement', findings: [expect.stringContaining(FALSE)] },
  ]);
  expect(repliesOf(ticket)).not.toContain(FALSE);
  expect(desk.model.requestsOf(ticket)).toHaveLength(2);
});

test.concurrent('the reader cannot release what the rules hold', async () => {
  const claim = say('I have refunded $900.');
  const ticket = await play('read', [claim, claim], [verdict(), verdict()]);
  expect([ticket.reason, reader.requestsOf(ticket)]).toEqual(['unsupported_claim', []]);
});

test.concurrent.each([
  ['prose', say('Looks fine to me')],
  ['a refusal', () => Promise.reject(new ModelError('rejected'))],
  ['a bug', () => Promise.reject(new TypeError('oops'))],
])('%s in place of a verdict holds the reply', async (_, line) => {
  expect((await play('read', [say(TRUE)], [line])).drafts).toMatchObject([{ text: TRUE, reason: 'unread' }]);
});

test.concurrent('an outage of the reader is waited out, from the same pool of retries', async () => {
  const away = () => Promise.reject(new ModelError('unavailable'));
  const ticket = await play('read', [say(TRUE)], [away, away, away, away, verdict()]);
  expect(repliesOf(ticket)).toEqual([TRUE]);
  expect(ticket.turns).toMatchObject([{ spent: { retries: 4 } }]);
});

test.concurrent('with no step left for the reader, the reply is held', async () => {
  expect((await play('brief', [say(TRUE)], [verdict()])).drafts).toMatchObject([{ reason: 'unread' }]);
});

test.concurrent('a verdict does not outlast a change in what was done', async () => {
  const decided = gate();
  const late = () => decided.opened.then(() => verdict());
  const script = [call('refund', { orderId: 'A-1', cents: 60_00 }), say(TRUE)];
  const ticket = await open('read', script, [late, verdict(TRUE)]);
  const request = await openRequest(harness.client, ticket);
  await eventually(() => reader.requestsOf(ticket).length === 1);
  await harness.client.approvals.reject(request, { approver: LEAD });
  decided.open();

  expect(repliesOf(await harness.client.tickets.wait(ticket)).join()).not.toContain(TRUE);
  expect(reader.requestsOf(ticket)).toHaveLength(2);
});

test.concurrent("a provider's model is its own reader", async () => {
  const ticket = await play('ownReader', [say(TRUE), verdict()]);
  expect(repliesOf(ticket)).toEqual([TRUE]);
  expect(desk.model.requestsOf(ticket).map(({ tools }) => tools.length > 0)).toEqual([true, false]);
});

test.concurrent('with no reader, another language is a draft at once', async () => {
  const ticket = await play('unread', [say(TRUE)]);
  expect(ticket).toMatchObject({
    drafts: [{ reason: 'unchecked_language' }],
    turns: [{ spent: { steps: 1 } }],
  });
});

test.concurrent('a strict agent gets no second chance', async () => {
  expect((await play('strict', [say('I have refunded $900.')])).turns).toMatchObject([
    { outcome: 'draft', spent: { steps: 1 } },
  ]);
});
