// Something that a ticket needs is away for longer than a few retries last, and then comes back.
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { idempotent, manual, ModelError, reconcile, TryAgainLater } from 'countersign';
import { ticketKey } from '../../src/common/identity.ts';
import { getOrder, refund } from '../support/case.ts';
import { gate } from '../support/gate.ts';
import { eventually } from '../support/harness.ts';
import { useOffice } from '../support/office.ts';
import { allowing, failing, httpError, MANY, notices, onDefaults, outcomes, requested } from './troubles.ts';

const office = useOffice();
const MODEL_503 = new ModelError('unavailable', { reason: 'http_503' });
const asking = () =>
  reconcile((input, context) => office.provider.find(input, context), { landsWithin: '1h' });
const KEYLESS = { reconcile: asking, manual };

/** A step of the model that fails `times` times first. */
function after(times: number, calls = []) {
  const fail = failing(times, MODEL_503);
  return () => (fail(), calls);
}

/** The first commit of an attempt, on these tickets, takes longer than the attempt may wait to leave. */
const slowCommits = new Set<string>();
beforeAll(() => {
  const { journal } = office.store;
  const commit = journal.commit.bind(journal);
  journal.commit = async (change, ...rest) => {
    const isAttempt = change.events.some(({ type }) => type === 'effect_attempted');
    if (isAttempt && slowCommits.delete(change.state.key)) await sleep(6000);
    return commit(change, ...rest);
  };
});

describe('the model', () => {
  test.concurrent.each(['open', 'signed'])('a request that is %s outlasts "any news?"', async (state) => {
    const ticket = await office.open([refund(90_00)], onDefaults());
    const request = await requested(ticket);
    await ticket.write('Any news?', [after(MANY)]);
    if (state === 'open') await ticket.settled();
    expect(await office.approvals.approve(request, ticket.by('lena'))).toEqual({ result: 'accepted' });

    expect((await ticket.endsAs('committed')).requests).toMatchObject([{ id: request.id, status: 'used' }]);
    expect(await ticket.events('model_failed')).toHaveLength(MANY);
    expect(await ticket.receipts()).not.toContain('withdrawn');
    expect(ticket.paid()).toEqual([90_00]);
  });

  test.concurrent('its own wait is honoured, and is not charged to the deadline', async () => {
    const fail = failing(1, new ModelError('unavailable', { retryAfterMs: 12_000 }));
    const agent = { budget: { deadline: '10s' } };
    const ticket = await office.open([() => (fail(), [])], onDefaults({ agent }));
    expect(outcomes(await ticket.settled())).toEqual(['replied']);
    const [first, second] = await ticket.events('model_started');
    expect(second.at - first.at).toBeGreaterThanOrEqual(12_000);
  });

  test.concurrent('the customer hears of a long wait once, and is answered after it', async () => {
    const ticket = await office.open([after(MANY + 1)], onDefaults({ agent: { delayAfter: '1s' } }));
    expect(notices(await ticket.settled())).toEqual(['delayed']);
    expect(await ticket.lastReply()).toBe('Thank you for writing.');
  });

  test.concurrent('an answer that is billed and useless gets only three retries', async () => {
    const ticket = await office.open([failing(Infinity, new ModelError('malformed'))], onDefaults());
    expect(outcomes(await ticket.settled())).toEqual(['invalid_proposal']);
    expect(ticket.modelInputs).toHaveLength(4);
  });

  test.concurrent('a strict agent still stops after three retries, each of which is a step', async () => {
    const ticket = await office.open([after(Infinity)], onDefaults({ agent: { strict: true } }));
    expect(await ticket.settled()).toMatchObject({
      status: 'with_people',
      turns: [{ outcome: 'model_unavailable', spent: { steps: 4, retries: 3 } }],
    });
    expect((await ticket.events('model_failed')).map(({ at, retryAt }) => retryAt - at)).toEqual([
      250,
      500,
      1000,
      NaN,
    ]);
  });

  test.concurrent('tickets that it did send to people go back in bulk, with their requests', async () => {
    const principal = { tenant: 'bulk', id: 'alice', scopes: ['orders:read', 'refunds:write'] };
    const setup = () => onDefaults({ principal, agent: { budget: { retries: 1 } } });
    const [plain, asked, wanted] = await Promise.all([
      office.open([after(2, [getOrder])], setup()),
      office.open([refund(90_00), after(2)], setup()),
      office.open([{ name: 'handoff', input: {} }], setup()),
    ]);
    for (const ticket of [plain, asked, wanted]) await ticket.until(({ status }) => status === 'with_people');

    const answers = await office.tickets.handBackAll({ handedOverFor: 'outage' }, plain.by('sam', 'support'));
    expect(answers.map(({ ticket, result }) => `${ticket.id} ${result}`).sort()).toEqual(
      [`${plain.id} accepted`, `${asked.id} accepted`].sort(),
    );
    expect(outcomes(await plain.settled(({ turns }) => turns[1]))).toEqual(['model_unavailable', 'replied']);
    await office.approvals.approve(await requested(asked), asked.by('lena'));
    await asked.endsAs('committed');
    expect((await wanted.settled()).status).toBe('with_people');
  });
});

describe('a provider', () => {
  test.concurrent('it and the reply channel refuse five sends each: paid once, and told once', async () => {
    const times = { refunds: [], replies: [] };
    const mail = [];
    const away = (sends: number[]) => {
      sends.push(Date.now());
      if (sends.length <= 5) throw httpError(503, { 'retry-after': '2' });
    };
    const run = (input, context) => (away(times.refunds), office.provider.refund(input, context));
    const channel = {
      recovery: idempotent({ keyLifetime: '24h' }),
      run: ({ text }) => void (away(times.replies), mail.push(text)),
    };
    const ticket = await office.open([refund(20_00)], allowing({ tool: { run }, agent: { channel } }));
    await ticket.endsAs('committed');

    expect(ticket.paid()).toEqual([20_00]);
    expect(mail.filter((text) => text.includes('Done: Refund $20.00'))).toHaveLength(1);
    for (const sends of Object.values(times)) {
      expect(sends).toHaveLength(6);
      expect(Math.min(...sends.slice(1).map((at, index) => at - sends[index]))).toBeGreaterThanOrEqual(2000);
    }
  });

  test.concurrent(
    'a long wait is in the queue for people while it lasts, and the customer is told',
    async () => {
      const order = { otherwise: ({ answer }) => answer(503, {}) };
      const ticket = await office.open([refund(20_00)], allowing({ order, agent: { delayAfter: '1s' } }));
      const queue = () => office.effects.list({ needsAttention: true, tenants: [ticket.ref.tenant] });
      await eventually(async () => (await ticket.receipts()).length > 0);
      expect([...(await queue())]).toMatchObject([{ status: 'sending', delayed: true }]);

      ticket.order.otherwise = ({ land, answer }) => answer(200, land());
      await ticket.endsAs('committed');
      expect(await queue()).toHaveLength(0);
      expect(await ticket.receipts()).toEqual(['pending', 'done']);
      expect(ticket.paid()).toEqual([20_00]);
    },
  );

  test.concurrent.each(Object.keys(KEYLESS))('%s: an attempt that never left is made again', async (kind) => {
    const ticket = await office.open([refund(90_00)], onDefaults({ tool: { recovery: KEYLESS[kind]() } }));
    slowCommits.add(ticketKey(ticket.ref));
    await office.approvals.approve(await requested(ticket), ticket.by('lena'));
    await ticket.endsAs('committed');
    expect(await ticket.events('effect_unsent')).toMatchObject([{ attempt: 1, code: 'not_sent_in_time' }]);
    expect(ticket.sends()).toHaveLength(1);
  });

  test.concurrent.each(Object.keys(KEYLESS))('%s: so is one that throws TryAgainLater', async (kind) => {
    const fail = failing(MANY, new TryAgainLater({ after: '1s' }));
    const run = (input, context) => (fail(), office.provider.refund(input, context));
    const ticket = await office.open([refund(20_00)], allowing({ tool: { recovery: KEYLESS[kind](), run } }));
    await ticket.endsAs('committed');
    expect(await ticket.events('effect_unsent')).toHaveLength(MANY);
    expect(ticket.sends()).toHaveLength(1);
  });

  test.concurrent('without a key, a 503 is doubt, and nothing is sent again', async () => {
    const order = { script: [({ answer }) => answer(503, {})] };
    const ticket = await office.open([refund(20_00)], allowing({ order, tool: { recovery: manual() } }));
    expect((await ticket.endsAs('unknown')).status).toBe('waiting_for_staff');
    expect(ticket.sends()).toHaveLength(1);
  });
});

describe('facts', () => {
  const coded = (code: unknown) => Object.assign(new Error('It is away'), { code });
  const ERRORS = {
    '503': httpError(503),
    'Postgres 57P01': coded('57P01'),
    'a terminated connection': new Error('Connection terminated unexpectedly'),
    'gRPC 14': coded(14),
    'Prisma P1001': Object.assign(new Error('Cannot reach the server'), { errorCode: 'P1001' }),
    TryAgainLater: new TryAgainLater(),
  };

  test.concurrent.each(Object.keys(ERRORS))('%s between the signature and the send', async (name) => {
    let fail = () => {};
    const facts = ({ orderId }) => (fail(), office.payments.standing(orderId));
    const ticket = await office.open([refund(90_00)], onDefaults({ tool: { facts } }));
    const request = await requested(ticket);
    fail = failing(MANY, ERRORS[name]);
    await office.approvals.approve(request, ticket.by('lena'));

    expect((await ticket.endsAs('committed')).requests).toMatchObject([{ status: 'used' }]);
    expect(await ticket.events('facts_failed')).toHaveLength(MANY);
    expect(await ticket.receipts()).not.toContain('declined');
    expect(ticket.paid()).toEqual([90_00]);
  });

  test.concurrent('503 between the check and the send of an action that needs nobody', async () => {
    const fail = failing(MANY, httpError(503));
    let loads = 0;
    const facts = ({ orderId }) => (loads++ > 0 && fail(), office.payments.standing(orderId));
    const ticket = await office.open([refund(20_00)], allowing({ tool: { facts } }));
    await ticket.endsAs('committed');
    expect(await ticket.receipts()).toEqual(['done']);
    expect(ticket.paid()).toEqual([20_00]);
  });

  test.concurrent('a bug in them hands over, and the signature counts after the hand-back', async () => {
    let fail = () => {};
    const facts = ({ orderId }) => (fail(), office.payments.standing(orderId));
    const ticket = await office.open([refund(90_00)], onDefaults({ tool: { facts } }));
    const request = await requested(ticket);
    fail = failing(1, new TypeError('undefined is not a function'));
    await office.approvals.approve(request, ticket.by('lena'));
    await ticket.settled(({ status }) => status === 'with_people');
    expect(ticket.sends()).toEqual([]);

    await office.tickets.handBack(ticket.ref, ticket.by('sam', 'support'));
    expect((await ticket.endsAs('committed')).requests).toMatchObject([{ status: 'used' }]);
  });
});

describe('the latest word', () => {
  test.concurrent(
    'a retraction that comes while the model thinks is read before anything is paid',
    async () => {
      const thinking = gate();
      const ticket = await office.open([() => thinking.pass().then(() => refund(20_00))], allowing());
      await thinking.reached;
      await ticket.write('Wait, do not refund');
      thinking.open();

      expect(outcomes(await ticket.settled())).toEqual(['overtaken', 'replied']);
      expect(ticket.modelInputs.at(-1)).toContainEqual({ role: 'customer', text: 'Wait, do not refund' });
      expect(ticket.sends()).toEqual([]);
    },
  );

  test.concurrent('with people, a signed action waits until one of them has read it', async () => {
    const ticket = await office.open([refund(90_00)], onDefaults());
    const request = await requested(ticket);
    await office.tickets.takeOver(ticket.ref, ticket.by('sam', 'support'));
    await ticket.write('One more thing');
    await office.approvals.approve(request, ticket.by('lena'));
    expect((await ticket.settled()).actions).toMatchObject([{ heldBy: 'unread_message' }]);
    expect(ticket.sends()).toEqual([]);

    await office.tickets.markRead(ticket.ref, ticket.by('sam', 'support'));
    await ticket.endsAs('committed');
  });
});
