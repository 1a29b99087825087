// What docs/signals.md tells an ops tool, followed with the `temporal` command and Node's own crypto alone.
import { execFile } from 'node:child_process';
import { createHash, createPrivateKey, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { hashDetail } from '../../src/core/engine/inputs/input.ts';
import { verifyCommand } from '../../src/core/gateway/tokens.ts';
import { findTemporal } from '../../src/testing/temporal/find.ts';
import { call, refundDesk, say } from '../support/desk.ts';
import { eventually, type Harness, startHarness } from '../support/harness.ts';

const { key, vectors } = JSON.parse(readFileSync('docs/token-vectors.json', 'utf8'));
const { d: _private, ...publicKey } = key;
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const base64url = (content: string | Buffer) => Buffer.from(content).toString('base64url');

function tokenOf(header: string, claims: string) {
  const signed = `${base64url(header)}.${base64url(claims)}`;
  return `${signed}.${base64url(sign(null, Buffer.from(signed), createPrivateKey({ key, format: 'jwk' })))}`;
}

const desk = refundDesk();
let harness: Harness;
beforeAll(async () => {
  harness = await startHarness({ agents: { desk: desk.agent() }, settings: { trustedKeys: [publicKey] } });
});
afterAll(() => harness.stop());

async function temporal(...args: string[]) {
  const flags = [
    '--address',
    harness.settings.temporal.address,
    '--disable-config-env',
    '--disable-config-file',
    '-o',
    'json',
  ];
  const { stdout } = await promisify(execFile)(await findTemporal(), ['workflow', ...args, ...flags]);
  return stdout;
}

test.each(vectors)(
  'the vector for $claims is what the recipe gives, and a worker takes it',
  async (vector) => {
    const claims = JSON.parse(vector.claims);
    expect(tokenOf(vector.header, vector.claims)).toBe(vector.token);
    expect([claims.summaryHash, claims.detailHash]).toEqual([
      sha256(vector.summary),
      sha256(vector.detailText),
    ]);
    expect(hashDetail(vector.detail)).toBe(claims.detailHash);
    expect(await verifyCommand(vector.token, [publicKey])).toEqual(claims);
  },
);

test('the temporal command starts a ticket, queries it, approves it and resolves it', async () => {
  const { taskQueue } = harness.settings;
  const ticket = 'acme/T%201';
  const workflow = ['--workflow-id', `${taskQueue}/${ticket}`];
  const signal = (name: string, input: object) =>
    temporal('signal', ...workflow, '--name', name, '--input', JSON.stringify(input));
  const statusWhen = (holds: (progress) => boolean) =>
    eventually(async () =>
      [JSON.parse(await temporal('query', ...workflow, '--name', 'status')).queryResult[0]].find(holds),
    );
  const principal = { tenant: 'acme', id: 'c-7', scopes: ['refunds:write'] };
  desk.model.script('T 1', [call('refund', { orderId: 'A-1', cents: 60_00 }), say('That is all.')]);

  const message = { principal, message: { id: 'm-1', text: 'My secret reason' }, opening: { agent: 'desk' } };
  const start = `signal-with-start --type supportTicket --task-queue ${taskQueue} --task-timeout 5s --signal-name message`;
  await temporal(
    ...start.split(' '),
    ...workflow,
    '--input',
    JSON.stringify(ticket),
    '--signal-input',
    JSON.stringify(message),
  );
  const waiting = await statusWhen(({ waitsFor }) => waitsFor === 'approval');
  expect(waiting).toMatchObject({
    status: 'waiting_for_approver',
    requests: [
      { tool: 'refund', needs: [{ role: 'lead', count: 1 }], summaryHash: sha256('Refund $60.00 on A-1') },
    ],
    budget: { steps: 19, calls: 19, retries: 200 },
  });
  expect(JSON.stringify(waiting)).not.toMatch(/secret|A-1/);

  const { id: subject, digest, summaryHash, expiresAt } = waiting.requests[0];
  const approver = { kind: 'staff', tenant: 'acme', id: 'ann', roles: ['lead'] };
  const detailHash = sha256('[null,null,null,null,null,null]');
  const claims = {
    id: 'd-1',
    verb: 'approve',
    ticket,
    subject,
    digest,
    summaryHash,
    expiresAt,
    detailHash,
    approver,
  };
  await signal('aprove', { id: 'd-1' });
  await signal('decision', { id: 'd-1', token: tokenOf(vectors[0].header, JSON.stringify(claims)) });
  await statusWhen(({ waitsFor }) => waitsFor === 'customer');
  expect(desk.refundsOf({ principal })).toMatchObject([{ cents: 60_00 }]);

  await signal('resolve', { id: 'r-1' });
  expect(JSON.parse(await temporal('result', ...workflow)).result).toEqual({
    status: 'resolved',
    how: 'confirmed',
    source: 'backend',
  });
  expect(await harness.client.tickets.events({ tenant: 'acme', id: 'T 1' })).toContainEqual(
    expect.objectContaining({
      type: 'input_answered',
      result: 'invalid',
      reason: 'unknown_signal',
      subject: 'aprove',
    }),
  );
});
