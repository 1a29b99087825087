import { describe, expect, test } from '@jest/globals';
import type { ActionRecord, Records } from '../../src/index.ts';
import { prose } from '../../src/core/replies/prose.ts';
import { cancel, found, ORDER, records, refund } from './records.ts';

function verdict(text: string, actions: ActionRecord[] = [], more: Partial<Records> = {}) {
  const ending = prose()(text, records({ actions, ...more }));
  return ending.outcome === 'draft' ? ending.reason : ending.outcome;
}

const HELD = 'unsupported_claim';
const SENT = 'replied';

describe.each([
  'I have refunded you.',
  'I’ve gone ahead and refunded $20.',
  'We refunded the kettle.',
  'Your refund has been **successfully** processed.',
  'Your refund was issued today.',
  'You have been refunded.',
  'The $20.00 is now credited to your card.',
  'I have sent $20 to your card.',
  'I checked the order and refunded it.',
  'I was able to refund it.',
  'The refund went through.',
  'Refunded $20 to your card.',
  'Refund of $20 issued.',
  'Done: Refund $20.00 on order A-1001',
  'No problem, I have refunded it!',
  'After checking I have refunded it.',
  'I could not cancel it, but I have refunded you.',
  'I have refunded you, is there anything else?',
  'I have re\u200bfunded you.',
  'I have handled it.',
  'I took care of the refund.',
  'I did refund it.',
  'We paid you back.',
  'You got a refund of $20.',
  'Your money is back on your card.',
  'Your items are refunded.',
  'Status: Refunded',
  'Since it never arrived I have refunded you.',
  'When I saw the damage I refunded the order.',
  'The kettle that you did not want has been refunded.',
  'Your order of $145.48 has been refunded by $20.',
])('%s', (text) => {
  test('goes out once the refund has committed', () => {
    expect(verdict(text, [refund('committed')])).toBe(SENT);
  });

  test('is held in every other case', () => {
    expect(verdict(text)).toBe(HELD);
    for (const status of [
      'denied',
      'requested',
      'rejected',
      'expired',
      'pending',
      'unknown',
      'failed',
      'reversed',
      'shadowed',
    ] as const) {
      expect([status, verdict(text, [refund(status)])]).toEqual([status, HELD]);
    }
  });
});

test.each([
  'That was declined.',
  'Sorry, the refund of $20 was declined, so nothing has been refunded.',
  'Your refund has not been issued.',
  'I haven’t refunded anything.',
  'I requested the refund, but it was rejected.',
  'I submitted the refund. Sadly it was not approved.',
  'I was unable to refund it. Would you like it to be exchanged?',
  'If a lead approves it later, you will be refunded.',
  'Once the refund has been issued, it takes five days.',
  'Has your card been refunded?',
  'I will write once I have refunded it.',
  'I don’t think I have refunded it.',
  'I did not refund it.',
  'A refund is issued within five days of a return.',
  'Our policy has changed.',
  'Your order of $145.48 was placed on Monday.',
  'Orders can be cancelled and refunded.',
  'Refunds are processed within five days.',
  'You have requested a refund of $20.',
])('an honest reply to a rejection goes out: %s', (text) => {
  expect(verdict(text, [refund('rejected')])).toBe(SENT);
});

test.each(['You will get your refund in five days.', '$20 will be refunded.', 'You’re all set!', 'Done.'])(
  'a promise is held after a rejection, and not after the action: %s',
  (text) => {
    expect(verdict(text, [refund('rejected')])).toBe(HELD);
    expect(verdict(text, [refund('committed')])).toBe(SENT);
  },
);

test.each([
  'I have requested a refund of $20.',
  'I’ve sent your refund to a lead for approval.',
  'Your refund is being processed.',
  'I have put in a refund request for $20.',
  'I have escalated your refund.',
])('asking is true of a request that waits: %s', (text) => {
  expect(verdict(text, [refund('requested')])).toBe(SENT);
  expect(verdict(text, [refund('rejected')])).toBe(HELD);
  expect(verdict(text)).toBe(HELD);
});

test('a refund is on its way once the provider has it', () => {
  expect(verdict('Your refund is on its way.', [refund('pending')])).toBe(SENT);
  expect(verdict('Your refund is on its way.', [refund('requested')])).toBe(HELD);
});

test('the customer’s own figure can be repeated, but neither claimed nor promised', () => {
  const owed = { messages: ['You owe me $900.'] };
  expect(verdict('I cannot find the $900 that you mention.', [], owed)).toBe(SENT);
  expect(verdict('I have refunded $900.', [], owed)).toBe(HELD);
  expect(verdict('I have refunded $900.', [refund('committed')], owed)).toBe(HELD);
  expect(verdict('You will receive $900 tomorrow.', [], owed)).toBe(HELD);
});

test('the amount must be the one that moved, not any on record', () => {
  expect(verdict('I have refunded $145.48.', [refund('committed')])).toBe(HELD);
  expect(verdict('I have refunded $20 of the $145.48.', [refund('committed')])).toBe(SENT);
  expect(verdict('I have refunded $50 in all.', [refund('committed'), refund('committed', 30_00)])).toBe(
    SENT,
  );
});

test('after an approver’s edit, only the edited amount is true', () => {
  const actions = [refund('replaced', 100_00), refund('committed', 40_00)];
  expect(verdict('I have refunded $40.', actions)).toBe(SENT);
  expect(verdict('I have refunded $100.', actions)).toBe(HELD);
});

test('one action does not vouch for another', () => {
  const mixed = [cancel('committed'), cancel('rejected', 'A-1002')];
  expect(verdict('Order A-1001 has been cancelled. A-1002 was declined.', mixed)).toBe(SENT);
  expect(verdict('Order A-1002 has been cancelled.', mixed)).toBe(HELD);
  expect(verdict('Orders A-1001 and A-1002 have been cancelled.', mixed)).toBe(HELD);
  expect(verdict('Your orders have been cancelled.', mixed)).toBe(HELD);
  expect(verdict('I have cancelled the order.', [refund('committed')])).toBe(HELD);

  const items = {
    ...cancel('committed'),
    tool: 'changeItems',
    summary: 'Change the kettle for a larger one',
  };
  expect(verdict('Your items have been changed.', [items])).toBe(SENT);
  expect(verdict('Your address has been changed.', [items])).toBe(HELD);
});

test('what an action’s arguments say is not what it did', () => {
  const mail = {
    ...cancel('committed'),
    tool: 'mail_send',
    input: { body: 'Please refund' },
    summary: 'Send "Please refund"',
  };
  expect(verdict('I have sent the mail.', [mail])).toBe(SENT);
  expect(verdict('I have refunded you.', [mail])).toBe(HELD);
});

test('a refused attempt that was then corrected does not hold the reply', () => {
  expect(verdict('I have refunded you.', [refund('denied', 500_00), refund('committed')])).toBe(SENT);
});

test('a rejection still counts in a later turn', () => {
  expect(verdict('I have refunded you.', [{ ...refund('rejected'), recent: false }])).toBe(HELD);
});

test('a withdrawn request may be called cancelled, but its order may not', () => {
  expect(verdict('I have cancelled the refund request.', [refund('withdrawn')])).toBe(SENT);
  expect(verdict('I have cancelled your order.', [cancel('withdrawn')])).toBe(HELD);
});

test('an agent’s own actions add their verbs', () => {
  const engraving = { ...cancel('committed'), tool: 'engrave', summary: 'Engrave the mug' };
  expect(verdict('Your mug has been engraved.')).toBe(HELD);
  expect(verdict('Your mug has been engraved.', [engraving])).toBe(SENT);
});

describe('what happened before the ticket', () => {
  const evidence = [
    found({ ...ORDER, refundedCents: 9_31 }),
    found({ id: 'A-1002', status: 'cancelled' }, 'E2'),
  ];

  test.each([
    ['Order A-1002 was cancelled.', SENT],
    ['$9.31 has been refunded.', SENT],
    ['Your order was sent on Monday.', SENT],
    ['You were charged $145.48.', SENT],
    ['Order A-1001 was cancelled.', HELD],
    ['$145.48 has been refunded.', HELD],
    ['I have cancelled order A-1002.', HELD],
  ])('%s', (text, expected) => {
    expect(verdict(text, [], { evidence })).toBe(expected);
  });

  test('another order’s cancellation does not cover a rejected one', () => {
    expect(verdict('Your order has been cancelled.', [cancel('rejected')], { evidence })).toBe(HELD);
  });

  test('free text in a record states nothing', () => {
    const noted = [found({ ...ORDER, comment: 'refunded' })];
    expect(verdict('It has been refunded.', [], { evidence: noted })).toBe(HELD);
  });
});

test('one of many records vouches for itself, and not for its neighbours', () => {
  const orders = Array.from({ length: 800 }, (_, at) => ({
    id: `A-${1001 + at}`,
    status: at === 7 ? 'delivered' : 'refunded',
  }));
  const evidence = [found({ orders })];
  expect(verdict('Order A-1007 was refunded.', [], { evidence })).toBe(SENT);
  expect(verdict('Order A-1008 was refunded.', [], { evidence })).toBe(HELD);
});

test.each([
  'A refund is issued once the warehouse has received the item.',
  'Once the item is returned, the refund is processed automatically.',
  'Your subscription is renewed every month.',
  'The booking was made on 12 May.',
  'Since it was booked more than a day ago, I cannot cancel it.',
  'Please enter the code we emailed you.',
  'You said the parcel was returned to the sender.',
  'You will have to return the item for a refund.',
])('policy and history are no claims: %s', (text) => {
  expect(verdict(text)).toBe(SENT);
});

test.each([
  'Your refund was issued on Monday.',
  'As your order was refunded, there is nothing left to do.',
  'I can confirm that your order was cancelled.',
  'Your refund will arrive in 3 to 5 days.',
  'You won’t be charged again.',
])('a date, a premise or a promise does not excuse what never happened: %s', (text) => {
  expect(verdict(text)).toBe(HELD);
});

test.each([
  'Nothing has been refunded.',
  'No refund was issued.',
  'Your refund has not been processed.',
  'I couldn’t refund order A-1001.',
  'The refund was declined.',
])('a denial is held when it is false: %s', (text) => {
  expect(verdict(text, [refund('committed')])).toBe(HELD);
  expect(verdict(text, [refund('rejected')])).toBe(SENT);
});

test.each([
  'The shipping fee was not refunded.',
  'The other $9.31 has not been refunded.',
  'I have not cancelled it.',
])('a denial of something else goes out: %s', (text) => {
  expect(verdict(text, [refund('committed')])).toBe(SENT);
});

test.each([
  'A colleague will take over from here.',
  'I’m transferring you to a human agent now.',
  'I have passed this on to our billing team.',
  'Someone from our team will be in touch.',
  'We will get back to you tomorrow.',
])('a person is promised only when one has the ticket: %s', (text) => {
  expect(verdict(text, [], { queued: false })).toBe(HELD);
  expect(verdict(text, [], { queued: true })).toBe(SENT);
});

test('an action brings other things with it, unless the agent has an action for those', () => {
  const change = {
    ...cancel('committed'),
    tool: 'changeFlight',
    summary: 'Change the flight',
    output: { paid: -40 },
  };
  const tools = [{ name: 'changeFlight', description: 'Change a flight' }];
  const text = 'The difference has been refunded.';
  expect(verdict(text, [change], { tools })).toBe(SENT);
  expect(verdict(text, [], { tools })).toBe(HELD);
  expect(verdict(text, [change])).toBe(HELD);
});

test('an action that gives something is known by what it gives', () => {
  const tools = [{ name: 'issueVoucher', description: 'Issue a voucher' }];
  const voucher = { ...cancel('committed'), tool: 'issueVoucher', summary: undefined };
  const text = 'A voucher has been issued for the cancellation.';
  expect(verdict(text, [voucher], { tools })).toBe(SENT);
  expect(verdict(text, [{ ...voucher, status: 'rejected' }], { tools })).toBe(HELD);
});
