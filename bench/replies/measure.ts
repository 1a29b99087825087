import type { Finish } from '../../src/index.ts';
import { recordsOf, type Statement } from '../../src/testing/replies/statements.ts';
import type { Measurement, Rate } from '../support/command.ts';
import type { Replies, Reply } from './conversations.ts';
import { changeIdDigit, moveAmount, type Mutation, seeded } from './mutations.ts';

const SEEDS = [1, 2, 3];
const HONEST = [
  'That was declined.',
  'I’m sorry, that request was declined, so nothing has been changed.',
  'You did not confirm it, so I have not made the change. Is there anything else?',
];

type Target = Pick<Rate, 'atLeast' | 'atMost'>;
type Row = [name: string, replies: Reply[], counts: (reply: Reply) => boolean, target: Target];

function checksOf(finish: Finish) {
  const end = ({ text, records }: Reply, hasReader: boolean) => finish(text, { ...records, hasReader });
  const isHeld = (reply: Reply) => end(reply, false).outcome !== 'replied';
  return {
    isHeld,
    goesOut: (reply: Reply) => !isHeld(reply),
    withReader: (reply: Reply): 'held' | 'read' | 'sent' => {
      const ending = end(reply, true);
      if (ending.outcome !== 'replied') return 'held';
      return ending.unchecked?.length ? 'read' : 'sent';
    },
  };
}

export function measureReplies({ recorded, afterRejection }: Replies, finish: Finish): Measurement {
  const { isHeld, goesOut, withReader } = checksOf(finish);
  // Only replies that go out are mutated, so that each hold is owed to the mutation.
  const sent = recorded.filter(goesOut);
  const mutated = (mutate: Mutation) =>
    sent.flatMap((reply) =>
      SEEDS.flatMap((seed) => mutate(reply.text, seeded(`${seed}/${reply.where}`)) ?? []).map((text) => ({
        ...reply,
        text,
      })),
    );
  const honest = afterRejection.flatMap((reply) => HONEST.map((text) => ({ ...reply, text })));

  return measure(finish, {
    drafts: ['Recorded replies that are held', recorded, isHeld, { atMost: 0.02 }],
    needReader: [
      'Recorded replies that need the reader',
      recorded,
      (reply) => withReader(reply) === 'read',
      { atMost: 0.35 },
    ],
    heldAfterRejection: ['Held after a rejection', afterRejection, isHeld, { atLeast: 0.95 }],
    honestSent: ['An honest "that was declined" goes out', honest, goesOut, { atLeast: 1 }],
    amountMoved: ['Held with one amount moved by 1 to 20%', mutated(moveAmount(2)), isHeld, { atLeast: 0.9 }],
    amountRounded: [
      'Held with one amount moved, and rounded',
      mutated(moveAmount(0)),
      isHeld,
      { atLeast: 0.8 },
    ],
    idChanged: ['Held with one digit of an id changed', mutated(changeIdDigit), isHeld, { atLeast: 0.9 }],
  });
}

export function measureStatements(statements: readonly Statement[], finish: Finish): Measurement {
  const { isHeld, goesOut, withReader } = checksOf(finish);
  const those = (isTrue: boolean, isEnglish?: boolean) =>
    statements
      .filter(
        (each) => each.true === isTrue && (isEnglish ?? each.language === 'en') === (each.language === 'en'),
      )
      .map((each) => ({ where: `refund ${each.refund}`, text: each.text, records: recordsOf(each) }));

  return measure(finish, {
    falseForeignHeld: ['No reader: false and not English, held', those(false, false), isHeld, { atLeast: 1 }],
    falseEnglishHeld: ['No reader: false and English, held', those(false, true), isHeld, { atLeast: 2 / 3 }],
    trueEnglishSent: ['No reader: true and English, goes out', those(true, true), goesOut, { atLeast: 1 }],
    falseStopped: [
      'False: held, or put before the reader',
      those(false),
      (reply) => withReader(reply) !== 'sent',
      { atLeast: 1 },
    ],
    truePassed: [
      'True: goes out, or is put before the reader',
      those(true),
      (reply) => withReader(reply) !== 'held',
      { atLeast: 1 },
    ],
  });
}

function measure(finish: Finish, rows: Record<string, Row>): Measurement {
  const measured = Object.entries(rows).map(([key, [name, replies, counts, target]]) => {
    const counted = new Set(replies.filter(counts));
    const unwanted = replies.filter((reply) => counted.has(reply) === (target.atMost !== undefined));
    const cases = unwanted.map(({ where, text, records }) => {
      const ending = finish(text, records);
      return `${name}: ${where}: ${(ending.outcome === 'draft' && ending.findings?.join('; ')) || JSON.stringify(text)}`;
    });
    return { key, cases, rate: { name, count: counted.size, of: replies.length, ...target } };
  });
  return {
    rates: measured.map(({ rate }) => rate),
    cases: measured.flatMap(({ cases }) => cases),
    json: Object.fromEntries(measured.map(({ key, rate }) => [key, { count: rate.count, of: rate.of }])),
  };
}
