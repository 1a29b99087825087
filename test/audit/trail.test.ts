// Export, signatures and backtest, on journals that a real worker wrote.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import sql from 'sql-template-tag';
import { z } from 'zod';
import { backtest } from '../../src/operations/audit/backtest.ts';
import { exportAudit } from '../../src/operations/audit/export.ts';
import { signatureChecker } from '../../src/operations/audit/signatures.ts';
import { verifyLog } from '../../src/operations/audit/verify.ts';
import { generateKeys } from '../../src/client.ts';
import { allow, ask, deny } from '../../src/index.ts';
import { newSealKey, sealSigner } from '../../src/operations/seal/key.ts';
import { erase } from '../../src/operations/privacy/erase.ts';
import { runCli } from '../support/cli.ts';
import { call, LEAD, openRequest, refundDesk, staff, SUPPORT } from '../support/desk.ts';
import { DATABASES, eventually, type Harness, startHarness } from '../support/harness.ts';

const WORDS = 'my card was charged twice';
const refund = (cents: number, tool = 'refund') => call(tool, { orderId: 'A-1', cents });
const outage = () => Object.assign(new Error('down'), { code: 'ECONNRESET' });

describe.each(DATABASES)('on %s', (database) => {
  const desk = refundDesk();
  let sends = 0;
  const tools = {
    getOrder: desk.getOrder(),
    refund: desk.refund(),
    twoLeads: desk.refund({ policy: () => ask({ role: 'lead', signatures: 2 }) }),
    confirmed: desk.refund({ policy: () => ask({ role: 'customer' }) }),
    escalated: desk.refund({ policy: () => ask({ role: 'lead', escalate: { after: 1, to: 'manager' } }) }),
    flaky: desk.refund({ run: () => (++sends === 1 ? Promise.reject(outage()) : { refundId: 're_1' }) }),
  };
  const agents = {
    desk: desk.agent({ tools, channel: { recovery: { kind: 'manual' }, run() {} } }),
    shadow: desk.agent({ tools, shadow: true }),
  };
  let harness: Harness;
  let tickets;

  beforeAll(async () => {
    harness = await startHarness({ agents, database });
    const { approvals } = harness.client;
    async function run(script, decide?, agent = 'desk') {
      const ticket = await desk.open(harness.client, agent, script, { text: WORDS });
      if (decide) await decide(await openRequest(harness.client, ticket));
      return harness.client.tickets.wait(ticket);
    }
    const runs = {
      small: run([call('getOrder', { orderId: 'A-1' }), refund(30_00)]),
      denied: run([refund(500_00), call('wipe'), call('getOrder', { orderId: 7 })]),
      retried: run([refund(1_00, 'flaky')]),
      shadow: run([refund(40_00)], undefined, 'shadow'),
      rejected: run([refund(70_00)], (request) => approvals.reject(request, { approver: LEAD, note: WORDS })),
      edited: run([refund(90_00)], (request) =>
        approvals.edit(request, { approver: LEAD, input: { orderId: 'A-1', cents: 55_00 } }),
      ),
      approved: run([refund(60_00)], async (request) => {
        await approvals.approve(request, { approver: SUPPORT });
        await approvals.approve(request, { approver: LEAD });
      }),
      twoLeads: run([refund(2_00, 'twoLeads')], async (request) => {
        for (const approver of [LEAD, staff('lead-2', 'lead')])
          await approvals.approve(request, { approver });
      }),
      confirmed: run([refund(3_00, 'confirmed')], (request) =>
        approvals.approve(request, {
          approver: { kind: 'customer', tenant: 'acme', id: request.principal.id },
        }),
      ),
      escalated: run([refund(4_00, 'escalated')], async (request) => {
        await eventually(async () => (await approvals.get(request.id)).escalatedTo);
        await approvals.approve(request, { approver: staff('manager-1', 'manager') });
      }),
    };
    tickets = Object.fromEntries(
      await Promise.all(Object.entries(runs).map(async ([name, done]) => [name, await done])),
    );
  });
  afterAll(() => harness.stop());

  const signer = sealSigner(newSealKey());
  /** Without its seals, which would expose any change before the checks that are tested here could. */
  const exported = async (selection = {}) =>
    (await text(Readable.from(exportAudit(harness.store, selection, { signer }))))
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line, (name, value) => (name === 'cs_prev' ? undefined : value)))
      .filter(({ event }) => !event.startsWith('cs_'));
  const linesOf = (name: string) => exported({ ticket: tickets[name].id });

  async function verified(lines, keys: unknown = harness.settings.trustedKeys) {
    const findings = [];
    const input = Readable.from(lines.map((line) => `${JSON.stringify(line)}\n`));
    const options = {
      checkSignatures: signatureChecker(keys),
      onFinding: (finding) => findings.push(finding),
    };
    return { ...(await verifyLog(input, options)), findings };
  }

  describe('the export', () => {
    test('verifies, signatures included, and holds no content', async () => {
      const lines = await exported();
      expect(await verified(lines)).toMatchObject({ findings: [], verdict: 'sound', runs: 10, approvals: 5 });
      expect(JSON.stringify(lines)).not.toMatch(/charged twice|A-1"|Refund \$|"internal"/);
    });

    test('tells a refund from proposal to execution under one digest, with the refused approval', async () => {
      const lines = await linesOf('approved');
      const [{ id, digest }] = tickets.approved.actions;
      const steps = lines.filter((line) => line.call_id === id && line.principal);
      expect(steps.map(({ event }) => event).join()).toBe(
        'tool_proposed,approval_requested,approval_granted,tool_authorized,tool_executed',
      );
      for (const step of steps)
        expect(step).toMatchObject({
          digest,
          tool: 'refund',
          principal: `acme:${tickets.approved.customer}`,
        });
      expect(steps[2]).toMatchObject({ approver: LEAD.id, approval_id: steps[4].approval_id });
      expect(lines).toContainEqual(
        expect.objectContaining({ event: 'input_answered', result: 'forbidden', by: SUPPORT }),
      );
    });

    test('has one tool_executed for a call that took two attempts', async () => {
      const attempts = (await linesOf('retried')).filter(
        (line) => line.effect_id === tickets.retried.actions[0].id && line.send_by,
      );
      expect(attempts.map(({ event }) => event)).toEqual(['tool_executed', 'effect_attempted']);
    });

    test('can be narrowed', async () => {
      const runs = async (selection) =>
        (await exported(selection)).filter(({ event }) => event === 'run_exported').length;
      const selections = [
        { tenant: 'acme' },
        { tenant: 'acm' },
        { agent: 'shadow' },
        { since: 0 },
        { since: Date.now() + 60_000 },
      ];
      expect(await Promise.all(selections.map(runs))).toEqual([10, 0, 1, 10, 0]);
    });
  });

  describe('signatures', () => {
    const changed = (lines, event: RegExp, fields) =>
      lines.map((line) =>
        event.test(line.event) && (line.tool !== '(reply)' || fields.run_id) ? { ...line, ...fields } : line,
      );

    test.each([
      ['approved', 'digest', /^(tool|approval)_/, { digest: 'f'.repeat(64) }],
      ['edited', 'digest', /^(tool|approval)_/, { digest: 'f'.repeat(64) }],
      ['approved', 'run_id', /./, { run_id: 'acme/other' }],
      ['approved', 'summary_hash', /requested/, { summary_hash: 'f'.repeat(64) }],
      ['approved', 'expires_at', /requested/, { expires_at: '2099-01-01T00:00:00Z' }],
      ['approved', 'approver', /granted/, { approver: 'the-boss' }],
      ['approved', 'signatures', /granted/, { signatures: undefined }],
      ['approved', 'signatures', /granted/, { signatures: ['not.a.token'] }],
      ['escalated', 'signatures', /requested/, { escalation: undefined }],
    ])('expose a change to the %s ticket in %s', async (name, field, event, fields) => {
      const { findings } = await verified(changed(await linesOf(name), event, fields));
      expect(findings).toMatchObject([{ kind: 'violation', field }]);
    });

    test('a paid refund that is cut from an export without seals leaves a gap', async () => {
      const [{ id }] = tickets.approved.actions;
      const cut = (await linesOf('approved')).filter((line) => !JSON.stringify(line).includes(id));
      expect((await verified(cut)).findings).toContainEqual(expect.objectContaining({ field: 'seq' }));
    });

    test('count one person once', async () => {
      const lines = await linesOf('twoLeads');
      const [first] = lines.find(({ event }) => event === 'approval_granted').signatures;
      const doubled = changed(lines, /granted/, { signatures: [first, first], approver: 'lead-1, lead-1' });
      expect((await verified(doubled)).findings).toMatchObject([
        { message: 'the request needed 2 of the role lead' },
      ]);
    });

    test('count only from a given key, within its tenants', async () => {
      const [own] = harness.settings.trustedKeys;
      for (const key of [generateKeys().trustedKey, { ...own, tenants: ['globex'] }])
        expect((await verified(await linesOf('approved'), key)).findings).toMatchObject([
          { field: 'signatures' },
        ]);
      expect(() => signatureChecker(harness.settings.signingKey)).toThrow('is private');
    });
  });

  describe('backtest', () => {
    async function changesWith(changedTools, selection = {}) {
      const today = Object.entries({ ...tools, ...changedTools }).filter(([, tool]) => tool);
      const agent = desk.agent({ tools: Object.fromEntries(today) });
      const { changes } = await backtest(
        harness.store,
        { agents: { desk: agent, shadow: agent } },
        selection,
      );
      const nameOf = ({ id }) => Object.keys(tickets).find((name) => tickets[name].id === id);
      return changes.map(({ ticket, before, after }) => `${nameOf(ticket)}: ${before} > ${after}`).sort();
    }

    test('finds no change under the same rules', async () => {
      expect(await backtest(harness.store, { agents })).toMatchObject({
        tickets: 10,
        decisions: 14,
        changes: [],
      });
    });

    test('lists what a new threshold would change, from the recorded facts, and runs nothing', async () => {
      const untouched = () => Promise.reject(new Error('A backtest must not call out'));
      const policy = ({ cents }, { facts }) =>
        cents > facts.refundableCents
          ? deny('over_refundable')
          : cents > 80_00
            ? deny('too_much')
            : cents > 25_00
              ? ask({ role: 'lead' })
              : allow();
      const before = await exported();
      expect(
        await changesWith({ refund: desk.refund({ policy, facts: untouched, run: untouched }) }),
      ).toEqual(['edited: ask lead > deny too_much', 'shadow: allow > ask lead', 'small: allow > ask lead']);
      expect(await exported()).toEqual(before);
    });

    test.each([
      ['small', { refund: desk.refund({ highImpact: true }) }, 'allow > ask a person (high_impact)'],
      ['small', { refund: desk.refund({ scope: 'refunds:admin' }) }, 'allow > deny missing_scope'],
      ['small', { getOrder: undefined }, 'allow > deny unknown_tool'],
      ['small', { getOrder: desk.getOrder({ policy: () => deny('closed') }) }, 'allow > deny closed'],
      [
        'small',
        { refund: desk.refund({ policy: (_input, { facts }) => facts.tier.rule }) },
        'allow > error: ',
      ],
      [
        'confirmed',
        {
          confirmed: desk.refund({
            policy: () => ask({ role: 'customer' }, { role: 'lead', signatures: 2 }),
          }),
        },
        'ask customer > ask customer and 2 of lead',
      ],
      ['twoLeads', { twoLeads: desk.refund() }, 'ask 2 of lead > allow'],
      [
        'denied',
        { getOrder: desk.getOrder({ input: z.object({ orderId: z.int() }) }) },
        'deny invalid_string > allow',
      ],
    ])('on the %s ticket, case %#', async (name, changedTools, change) => {
      expect(await changesWith(changedTools, { ticket: tickets[name].id })).toEqual([
        expect.stringContaining(change),
      ]);
    });
  });

  if (database === 'sqlite')
    test('the commands export, verify with a key file, and backtest', async () => {
      const { home, trustedKeys } = harness.settings;
      const [keys, config] = [join(home, 'keys.json'), join(home, 'config.mjs')];
      writeFileSync(keys, JSON.stringify(trustedKeys));
      writeFileSync(
        config,
        `export default { agents: { shadow: { version: '2', instructions: 'Help.', tools: {} } } }`,
      );
      const env = { COUNTERSIGN_HOME: home, COUNTERSIGN_SEAL_KEY: newSealKey() };
      const [trail, report] = await Promise.all([
        runCli(['audit', 'export', '--since', '1d'], { env }),
        runCli(['backtest', '--config', config, '--fail-on-change'], { env }),
      ]);
      expect(report).toMatchObject({
        code: 1,
        stdout: expect.stringMatching(/refund +allow +deny unknown_tool[^]*1 of 1[^]*lacks their agent: 9/),
      });
      const result = await runCli(['audit', 'verify', '-', '--keys', keys, '--json'], {
        input: trail.stdout,
      });
      expect(JSON.parse(result.stdout)).toMatchObject({
        verdict: 'sound',
        runs: 10,
        signaturesChecked: true,
        sealed: { covers: { since: expect.any(String) } },
      });
    });

  // These change the store, so they come last.
  test('after an erasure the trail still verifies, and backtest says what it skipped', async () => {
    const before = await linesOf('edited');
    await eventually(
      async () => (await erase({ tenant: 'acme', ticket: tickets.edited.id }, harness.settings)).erased,
    );
    const after = await linesOf('edited');
    expect(after.slice(0, before.length - 1)).toEqual(before.slice(0, -1));
    expect(after.at(-2).event).toBe('ticket_erased');
    expect(await verified(after)).toMatchObject({ verdict: 'sound', approvals: 1 });
    expect((await backtest(harness.store, { agents })).skipped).toEqual({ erased: 1, unknownAgent: 0 });
  });

  test.each([
    ['approved', 'request_granted', 'approval_id'],
    ['small', 'lookup_allowed', 'event'],
    ['retried', 'effect_authorized', 'event'],
  ])('the export of the %s ticket does not paper over a missing %s', async (name, type, field) => {
    await harness.store.db.query(
      sql`DELETE FROM cs_events WHERE ticket = ${`acme/${tickets[name].id}`} AND type = ${type}`,
    );
    expect((await verified(await linesOf(name))).findings[0]).toMatchObject({ kind: 'violation', field });
  });
});
