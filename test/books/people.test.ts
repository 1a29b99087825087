// Tickets whose principal changes, or that staff work on: what the auditor, finance and the customer each get.
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { backtest } from '../../src/operations/audit/backtest.ts';
import { exportAudit } from '../../src/operations/audit/export.ts';
import { signatureChecker } from '../../src/operations/audit/signatures.ts';
import { verifyLog } from '../../src/operations/audit/verify.ts';
import { ledgerFile } from '../../src/operations/ledger/file.ts';
import { customerData } from '../../src/operations/privacy/customer-data.ts';
import { erase } from '../../src/operations/privacy/erase.ts';
import { autonomy } from '../../src/operations/reports/autonomy.ts';
import { newSealKey, sealSigner } from '../../src/operations/seal/key.ts';
import { runCli } from '../support/cli.ts';
import { call, LEAD, openRequest, refundDesk, say, SUPPORT } from '../support/desk.ts';
import { DATABASES, type Harness, startHarness } from '../support/harness.ts';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const refund = (cents, orderId = 'A-1') => call('refund', { orderId, cents });
const all = (chunks) => text(Readable.from(chunks));

describe.each(DATABASES)('on %s', (database) => {
  const desk = refundDesk();
  const tools = {
    getOrder: desk.getOrder(),
    refund: desk.refund({ money: ({ cents }) => ({ amount: cents, currency: 'USD' }) }),
  };
  const agents = { desk: desk.agent({ tools, hold: 0 }) };
  let harness: Harness;

  beforeAll(async () => {
    harness = await startHarness({ agents, database, settings: { encryptionKeys: ['b'.repeat(64)] } });
    const { client } = harness;
    const { tickets, approvals } = client;
    async function open(customer, script, words = 'Hello') {
      const ticket = await desk.open(client, 'desk', script, { customer, text: words });
      await tickets.wait(ticket);
      return ticket;
    }
    async function visitorLogsIn() {
      const ticket = await open('visitor', [refund(1_00), say('For the visitor.')], 'From the visitor');
      const principal = { ...ticket.principal, id: 'ada' };
      await tickets.update(ticket, { principal });
      await tickets.wait(ticket);
      desk.model.script(ticket.id, [
        call('getOrder', { orderId: 'A-2' }),
        refund(70_00),
        say('We will ask.'),
      ]);
      const attachments = [{ name: 'box.png', type: 'image/png', data: PNG }] as const;
      await tickets.send({ id: ticket.id, principal, message: { id: 'm-2', text: 'From Ada', attachments } });
      await tickets.wait(ticket);
      await tickets.note(ticket, { approver: SUPPORT, text: 'Private: watch her' });
      await tickets.rate(ticket, { score: 2, comment: 'Slow' });
      await approvals.reject(await openRequest(client, ticket), { approver: LEAD, note: 'Private: fraud' });
      await tickets.wait(ticket);
    }
    async function scopesGrow() {
      const ticket = await open('bo', [refund(60_00)]);
      await tickets.update(ticket, {
        principal: { ...ticket.principal, scopes: [...ticket.principal.scopes, 'more'] },
      });
      await approvals.approve(await openRequest(client, ticket), { approver: LEAD });
      await tickets.wait(ticket);
    }
    async function staffPropose() {
      const ticket = await open('cy', []);
      await tickets.propose(ticket, {
        approver: SUPPORT,
        tool: 'refund',
        input: { orderId: 'A-1', cents: 80_00 },
      });
      await approvals.approve(await openRequest(client, ticket), { approver: LEAD });
      await tickets.wait(ticket);
    }
    async function repeats() {
      await open('di', [refund(2_00)]);
      await open('di', [refund(2_00)]);
    }
    await Promise.all([visitorLogsIn(), scopesGrow(), staffPropose(), repeats()]);
  });
  afterAll(() => harness.stop());

  const dataOf = async (customer) =>
    JSON.parse(await all(customerData(harness.store, { tenant: 'acme', customer })));

  test('the audit trail verifies, signatures included', async () => {
    const findings = [];
    const log = Readable.from(exportAudit(harness.store, {}, { signer: sealSigner(newSealKey()) }));
    const checkSignatures = signatureChecker(harness.settings.trustedKeys);
    const result = await verifyLog(log, { checkSignatures, onFinding: (each) => findings.push(each) });
    expect({ findings, ...result }).toMatchObject({ findings: [], runs: 5, approvals: 2 });
  });

  test('the ledger names the customer of the time, and who proposed', async () => {
    const entries = JSON.parse(await all(ledgerFile(harness.store.db, {}, 'json')));
    expect(entries.map(({ customer, proposedBy = 'model' }) => `${customer} ${proposedBy}`).sort()).toEqual([
      'bo model',
      'cy support-1',
      'di model',
      'visitor model',
    ]);
  });

  test("the same rules backtest as no change, and autonomy counts only the model's proposals", async () => {
    expect(await backtest(harness.store, { agents })).toMatchObject({
      changes: [],
      asks: { recorded: 3, saved: 0, added: 0 },
    });
    expect(await autonomy(harness.store.db)).toMatchObject([
      { rule: 'policy', asked: 2 },
      { rule: 'repeat', answers: { open: 1 } },
    ]);
  });

  test("a customer's data has what they sent, were told and had done, and nothing of staff or of another", async () => {
    const data = await dataOf('ada');
    expect(data.tickets).toMatchObject([
      {
        actions: [{ tool: 'refund', summary: 'Refund $70.00 on A-1', status: 'rejected' }],
        records: [{ source: 'getOrder', data: { status: 'shipped' } }],
        ratings: [{ score: 2, comment: 'Slow' }],
      },
    ]);
    const { conversation } = data.tickets[0];
    expect(conversation).toContainEqual(
      expect.objectContaining({
        text: 'From Ada',
        attachments: [{ name: 'box.png', type: 'image/png', base64: PNG.toString('base64') }],
      }),
    );
    expect(conversation).toContainEqual(
      expect.objectContaining({ from: 'agent', text: expect.stringContaining('We will ask') }),
    );
    expect(JSON.stringify(data)).not.toMatch(/Private|lead-1|support-1|visitor/);
    expect(JSON.stringify(await dataOf('visitor'))).toMatch(/^(?!.*(Ada|70\.00)).*From the visitor/);
  });

  test('after an erasure it has what the ledger still holds', async () => {
    await erase({ tenant: 'acme', customer: 'bo' }, harness.settings);
    expect((await dataOf('bo')).tickets).toMatchObject([
      { erased: true, conversation: [], actions: [{ money: { amount: 60_00 }, status: 'committed' }] },
    ]);
  });

  if (database === 'sqlite')
    test("the command gives nothing for another tenant's customer", async () => {
      const env = { COUNTERSIGN_HOME: harness.settings.home, COUNTERSIGN_ENCRYPTION_KEYS: 'b'.repeat(64) };
      const [own, other] = await Promise.all(
        ['acme', 'globex'].map((tenant) =>
          runCli(['customer-data', '--tenant', tenant, '--customer', 'di'], { env }),
        ),
      );
      expect(JSON.parse(own!.stdout).tickets).toHaveLength(2);
      expect(other).toMatchObject({ code: 4, stdout: '' });
    });
});
