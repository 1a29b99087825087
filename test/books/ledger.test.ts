// The ledger and the reports, on journals that a real worker wrote.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { allow, ask, failed, manual } from '../../src/index.ts';
import { backtest } from '../../src/operations/audit/backtest.ts';
import { compareLedger } from '../../src/operations/ledger/compare.ts';
import { ledgerFile } from '../../src/operations/ledger/file.ts';
import { erase } from '../../src/operations/privacy/erase.ts';
import { autonomy } from '../../src/operations/reports/autonomy.ts';
import { upperBound } from '../../src/operations/reports/bound.ts';
import { runCli } from '../support/cli.ts';
import { call, LEAD, openRequest, refundDesk, SUPPORT } from '../support/desk.ts';
import { DATABASES, eventually, type Harness, startHarness } from '../support/harness.ts';

const FORMULA = '=HYPERLINK("x"),Zoë';
const usd = (amount: number) => ({ amount, currency: 'USD' });

describe.each(DATABASES)('on %s', (database) => {
  const desk = refundDesk();
  const refund = (overrides = {}) => desk.refund({ money: ({ cents }) => usd(cents), ...overrides });
  const tools = {
    refund: refund(),
    declined: refund({ run: () => failed('card_closed') }),
    lost: refund({ recovery: manual(), run: () => Promise.reject(new Error('No answer')) }),
    hasty: refund({ policy: () => ask({ role: 'lead', rule: 'hasty', expires: 50 }) }),
  };
  let harness: Harness;
  let tickets;

  beforeAll(async () => {
    harness = await startHarness({ agents: { desk: desk.agent({ tools }) }, database });
    const { client } = harness;
    async function run(tool, cents, decide?, customer?) {
      const ticket = await desk.open(client, 'desk', [call(tool, { orderId: 'A-1', cents })], { customer });
      if (decide) await decide(await openRequest(client, ticket));
      return client.tickets.wait(ticket);
    }
    const runs = {
      small: run('refund', 30_05, undefined, FORMULA),
      approved: run(
        'refund',
        60_00,
        (request) => client.approvals.approve(request, { approver: LEAD }),
        '007',
      ),
      edited: run('refund', 90_00, (request) =>
        client.approvals.edit(request, { approver: LEAD, input: { orderId: 'A-1', cents: 55_00 } }),
      ),
      rejected: run('refund', 70_00, (request) =>
        client.approvals.reject(request, { approver: LEAD, note: 'Fraud' }),
      ),
      declined: run('declined', 5_00),
      lost: run('lost', 7_00),
      expired: run('hasty', 8_00),
    };
    tickets = Object.fromEntries(
      await Promise.all(Object.entries(runs).map(async ([name, done]) => [name, await done])),
    );
    await eventually(async () => (await client.effects.list({ status: 'unknown' })).length);
  });
  afterAll(() => harness.stop());

  const file = (format, filter = {}) => text(Readable.from(ledgerFile(harness.store.db, filter, format)));
  const entries = async (filter = {}) => JSON.parse(await file('json', filter));
  const entryOf = async (name) => (await entries()).find(({ ticket }) => ticket === tickets[name].id);

  describe('the ledger', () => {
    test('says what was paid, under which rule, and who edited and signed it', async () => {
      const entry = await entryOf('edited');
      expect(entry).toMatchObject({
        tool: 'refund',
        status: 'committed',
        money: usd(55_00),
        providerId: `re_cs_${entry.effect}`,
        customer: tickets.edited.customer,
        rules: ['policy'],
        editedBy: LEAD.id,
        signatures: [{ by: LEAD.id, kind: 'staff', at: expect.stringMatching(/Z$/) }],
      });
      expect(await entryOf('small')).toMatchObject({ rules: ['policy'], signatures: [] });
      expect(await entryOf('rejected')).toBeUndefined();
    });

    test('is narrowed by period, tenant, tool and status', async () => {
      const middle = Date.parse((await entries())[2].allowedAt);
      const count = async (filter) => (await entries(filter)).length;
      expect((await count({ since: middle })) + (await count({ until: middle }))).toBe(5);
      const filters = [
        { until: 1 },
        { tenants: ['acme'] },
        { tenants: [] },
        { tools: ['refund'] },
        { statuses: ['failed', 'unknown'] },
      ];
      expect(await Promise.all(filters.map(count))).toEqual([0, 5, 0, 3, 2]);
    });

    test.each([
      ['csv', ',', '30.05'],
      ['csv-semicolon', ';', '30,05'],
    ])('as %s has sums as numbers, and ids as text', async (format, delimiter, amount) => {
      const rows = parse(await file(format), { bom: true, columns: true, delimiter });
      expect(rows).toContainEqual(
        expect.objectContaining({ amount, currency: 'USD', customer: `'${FORMULA}` }),
      );
      expect(rows).toContainEqual(expect.objectContaining({ customer: "'007", signed_by: LEAD.id }));
    });
  });

  describe('compare', () => {
    const theirs = async () =>
      (await entries({ statuses: ['committed'], tools: ['refund'] })).map(
        ({ providerId, money, allowedAt }) => ({
          id: providerId,
          money,
          status: 'committed',
          at: Date.parse(allowedAt),
        }),
      );
    const compare = (records, scope?) => compareLedger(harness.store.db, () => records, scope);
    const stray = { id: 're_by_hand', money: usd(9_99), status: 'committed' };

    test('agrees to the cent, and keeps an unknown effect apart whether it landed or not', async () => {
      const agreed = { agrees: true, matched: 3, totals: [{ currency: 'USD', here: 145_05, there: 145_05 }] };
      expect(await compare(await theirs())).toMatchObject({ ...agreed, unsettled: [{ there: undefined }] });
      const landed = { ...stray, money: usd(7_00) };
      expect(await compare([...(await theirs()), landed])).toMatchObject({
        ...agreed,
        unsettled: [{ there: landed }],
      });
    });

    test('lists what is only here, only there, or different', async () => {
      const [missing, short, undone] = await theirs();
      const paidAfterAll = {
        ...stray,
        id: 're_late',
        money: usd(5_00),
        effect: (await entryOf('declined')).idempotencyKey,
      };
      const records = [{ ...short, money: usd(1) }, { ...undone, status: 'failed' }, stray, paidAfterAll];
      const { different, ...found } = await compare(records);
      expect(found).toMatchObject({
        agrees: false,
        onlyHere: [{ providerId: missing.id }],
        onlyThere: [stray],
        totals: [{ here: 145_05, there: 15_00 }],
      });
      expect(new Set(different.map(({ there }) => there.id))).toEqual(
        new Set([short.id, undone.id, 're_late']),
      );
    });

    test('finds an effect that was paid twice', async () => {
      const { effect, money } = await entryOf('small');
      const again = { ...stray, money, effect };
      expect((await compare([...(await theirs()), again])).onlyThere).toEqual([again]);
    });

    test('does not report what belongs to another period or tenant', async () => {
      const until = Date.now();
      const landedLater = (await theirs()).map((record) => ({ ...record, at: until + 1000 }));
      expect(await compare([...landedLater, { ...stray, at: until }], { until })).toMatchObject({
        agrees: true,
        matched: 3,
      });
      expect(await compare(landedLater, { since: until })).toMatchObject({ agrees: true, matched: 0 });
      expect(await compare(landedLater, { tenants: ['globex'] })).toMatchObject({ agrees: true, matched: 0 });
    });
  });

  test('autonomy counts how each rule was answered, and an edit as one refusal', async () => {
    expect(await autonomy(harness.store.db)).toMatchObject([
      {
        tool: 'refund',
        rule: 'policy',
        roles: ['lead'],
        asked: 3,
        answers: { approved: 1, edited: 1, rejected: 1, expired: 0 },
        refused: { share: 2 / 3, atMost: expect.closeTo(0.95 ** (1 / 3)) },
        money: { asked: [usd(220_00)], refused: [usd(160_00)] },
      },
      { rule: 'hasty', answers: { expired: 1 }, refused: undefined, waitMs: { median: 50, p90: 50 } },
    ]);
  });

  test('a backtest of a looser rule leads with what a lead refused, and counts the asks saved', async () => {
    const withLimit = (most) => {
      const policy = ({ cents }) => (cents > most ? ask({ role: 'lead' }) : allow());
      return backtest(harness.store, {
        agents: { desk: desk.agent({ tools: { ...tools, refund: refund({ policy }) } }) },
      });
    };
    expect(await withLimit(65_00)).toMatchObject({
      overruled: [],
      asks: { recorded: 4, saved: 1, added: 0 },
    });
    expect(await withLimit(10_00)).toMatchObject({ overruled: [], asks: { saved: 0, added: 1 } });
    expect(await withLimit(80_00)).toMatchObject({
      overruled: [
        { after: 'allow', money: usd(70_00), answered: { answer: 'rejected', by: LEAD.id, note: 'Fraud' } },
      ],
      asks: { saved: 2 },
    });
    expect((await withLimit(95_00)).overruled.map(({ answered }) => String(answered?.answer)).sort()).toEqual(
      ['edited', 'rejected'],
    );
  });

  if (database === 'sqlite')
    test('the commands export, compare, report and fail a backtest', async () => {
      const { home } = harness.settings;
      const cli = (...args) => runCli(args, { env: { COUNTERSIGN_HOME: home } });
      const [csv, config] = [join(home, 'provider.csv'), join(home, 'config.mts')];
      const ledger = await cli('ledger', 'export', '--since', '1d', '--status', 'Committed');
      writeFileSync(csv, `${ledger.stdout}2026-01-01,refund,committed,9.99,USD,re_by_hand\r\n`);
      const support = new URL('../support/desk.ts', import.meta.url).pathname;
      writeFileSync(
        config,
        `import { refundDesk } from ${JSON.stringify(support)};
         const desk = refundDesk();
         export default { agents: { desk: desk.agent({ tools: { refund: desk.refund({ policy: () => ({ kind: 'allow' }) }) } }) } };`,
      );
      const [all, recent, rules, looser] = await Promise.all([
        cli('ledger', 'compare', csv),
        cli('ledger', 'compare', csv, '--since', '1d'),
        cli('autonomy'),
        cli('backtest', '--config', config, '--fail-on-overruled'),
      ]);
      expect(all).toMatchObject({
        code: 1,
        stdout: expect.stringMatching(/only there +- +9\.99 USD[^]*145\.05 +155\.04 +9\.99/),
      });
      expect(recent).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('The books agree: matched 3'),
      });
      expect(rules.stdout).toMatch(/refund +policy +lead +3 +1 +1 +1 +0 +66\.7% +98\.4%/);
      expect(looser).toMatchObject({
        code: 1,
        stdout: expect.stringMatching(
          /^Actions that a person .*: 2\.[^]*rejected by lead-1: "Fraud"[^]*Other changes/,
        ),
      });
    });

  // These change the store, so they come last.
  test('an effect that a person settled names them, and is matched by its amount', async () => {
    const settlement = { approver: SUPPORT, status: 'committed', evidence: 'Seen' } as const;
    await harness.client.effects.settle(
      await harness.client.effects.get((await entryOf('lost')).effect),
      settlement,
    );
    expect(await entryOf('lost')).toMatchObject({ status: 'committed', settledBy: SUPPORT.id });
    const records = [{ id: 're_7', money: usd(7_00), status: 'committed' as const }];
    expect(await compareLedger(harness.store.db, () => records, { tools: ['lost'] })).toMatchObject({
      agrees: true,
      matchedByAmount: 1,
    });
  });

  test("amount, currency, approver and provider's id outlive an erasure and retention", async () => {
    const before = [await entries(), await autonomy(harness.store.db)];
    const effects = await harness.client.effects.list();
    expect(await erase({ tenant: 'acme', customer: '007' }, harness.settings)).toMatchObject({ erased: 1 });
    await eventually(
      async () => (await erase({ olderThan: 1 }, harness.settings)).deferred.length === 0,
      10_000,
    );
    expect([await entries(), await autonomy(harness.store.db)]).toEqual(before);
    expect(await entryOf('approved')).toMatchObject({
      money: usd(60_00),
      providerId: expect.any(String),
      signatures: [{ by: LEAD.id }],
    });

    const erased = await harness.client.effects.list();
    const kept = ({ summary: _s, input: _i, output: _o, ref: _r, erased: _e, ...envelope }) => envelope;
    expect(erased.map(kept)).toEqual(effects.map(kept));
    expect(await harness.client.effects.get((await entryOf('approved')).effect)).toMatchObject({
      erased: true,
      summary: 'Erased: refund, 60.00 USD',
      input: null,
      money: usd(60_00),
      providerId: expect.any(String),
      signedBy: [LEAD],
    });
  });
});

test('the bound is the exact one', () => {
  expect(upperBound(0, 300)).toBeCloseTo(1 - 0.05 ** (1 / 300), 7);
  expect(upperBound(1, 10)).toBeCloseTo(0.39416, 4);
  expect(upperBound(5000, 100_000)).toBeCloseTo(0.05115, 4);
  expect(upperBound(3, 3)).toBe(1);
});
