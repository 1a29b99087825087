import { type Json, prose } from 'countersign';
import { recordsOf } from '../../src/testing/replies/statements.ts';

// Exits 1 when the check takes 50 ms on 64 KiB of evidence, or grows much faster than the evidence does.
const [SIZE, LIMIT_MS, SCALE, MOST_GROWTH, RUNS] = [64 * 1024, 50, 10, 20, 9];

const order = (at: number) => ({
  id: `A-${1001 + at}`,
  status: 'refunded',
  totalCents: 1999 + 37 * at,
  currency: 'USD',
});
const CASES: Record<string, { reply: string; entry: (at: number) => Json }> = {
  'a true line about one order': {
    reply: 'Order A-1007 was refunded: $22.21 has been refunded.',
    entry: order,
  },
  'an amount that nothing yields': { reply: 'It costs $19.99, so the rest is $987,654.32.', entry: order },
  'ten claims, a link and an address': {
    reply: `${Array.from({ length: 10 }, (_, at) => `Order A-${1001 + at} was refunded.`).join(' ')} See shop.example/help, or 12 Alder Street.`,
    entry: order,
  },
  'free text': {
    reply: 'Your note says $12.50, order A-1007 and https://shop.example/n/7.',
    entry: (at) => `Note ${at}: paid $${at}.50 for A-${1001 + at}, see https://shop.example/n/${at}.`,
  },
};

function medianMs({ reply, entry }: (typeof CASES)[string], size: number): number {
  const data = Array.from({ length: Math.ceil(size / JSON.stringify(entry(500)).length) }, (_, at) =>
    entry(at),
  );
  const base = recordsOf({ refund: 'none' });
  const records = { ...base, evidence: base.evidence.map((each) => ({ ...each, data })) };
  const times = Array.from({ length: RUNS }, () => {
    // Processor time, so that other work on the machine does not count.
    const start = process.cpuUsage();
    prose()(reply, records);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return times.toSorted((one, other) => one - other)[RUNS >> 1] ?? Number.NaN;
}

for (const [name, each] of Object.entries(CASES)) {
  const [small, large] = [medianMs(each, SIZE), medianMs(each, SIZE * SCALE)];
  // Below a few milliseconds, a ratio measures the garbage collector.
  const isMet = small < LIMIT_MS && large < MOST_GROWTH * Math.max(small, 5);
  console.log(
    `${name.padEnd(36)} 64 KiB: ${small.toFixed(1)} ms  640 KiB: ${large.toFixed(1)} ms  ${isMet ? 'met' : 'MISSED'}`,
  );
  if (!isMet) process.exitCode = 1;
}

// The same for the reply's length, on the texts that cost most: so many parts make one sentence.
const LONG_REPLIES: Record<string, [part: (at: number) => string, parts: number]> = {
  'a claim in each sentence': [(at) => `Order A-${1001 + at} was refunded`, 1],
  'sentences of many clauses': [(at) => `I refunded $${at}.13;`, 80],
  'clauses of many claims': [(at) => `will go${at % 12} refund A-${1001 + at}`, 80],
};

for (const [name, [part, parts]] of Object.entries(LONG_REPLIES)) {
  const text = Array.from({ length: 2000 }, (_, at) => part(at) + ((at + 1) % parts ? ' ' : '. ')).join('');
  const timeOf = (length: number) => medianMs({ reply: text.slice(0, length), entry: order }, SIZE);
  const [short, long] = [timeOf(2000), timeOf(2000 * SCALE)];
  const isMet = long < MOST_GROWTH * Math.max(short, 5);
  console.log(
    `${name.padEnd(36)} 2,000 characters: ${short.toFixed(1)} ms  20,000: ${long.toFixed(1)} ms  ${isMet ? 'met' : 'MISSED'}`,
  );
  if (!isMet) process.exitCode = 1;
}
