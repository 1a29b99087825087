// The sealed record, on journals that a real worker wrote.
import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import sql from 'sql-template-tag';
import { sha256 } from '../../src/common/hash.ts';
import { ticketKey } from '../../src/common/identity.ts';
import { chain, firstLink } from '../../src/operations/audit/chain.ts';
import { exportAudit } from '../../src/operations/audit/export.ts';
import { auditLines } from '../../src/operations/audit/lines.ts';
import { sealAll } from '../../src/operations/audit/sealer.ts';
import { startSealing } from '../../src/operations/audit/start-sealing.ts';
import { storedTickets } from '../../src/operations/audit/tickets.ts';
import { verifyLog } from '../../src/operations/audit/verify.ts';
import { erase } from '../../src/operations/privacy/erase.ts';
import { openCheckpoint } from '../../src/operations/seal/checkpoint.ts';
import { findSigner, newSealKey, sealSigner } from '../../src/operations/seal/key.ts';
import { resolveSettings } from '../../src/settings.ts';
import { latestCheckpoint } from '../../src/store/seals.ts';
import { openStore } from '../../src/store/store.ts';
import { runCli } from '../support/cli.ts';
import { call, LEAD, openRequest, refundDesk } from '../support/desk.ts';
import { DATABASES, eventually, freshDatabase, type Harness, startHarness } from '../support/harness.ts';
import { RELEASES } from '../upgrades/release.ts';

const sealKey = newSealKey();
const signer = sealSigner(sealKey);
const quiet = { debug() {}, info() {}, warn() {}, error() {} };

const exportOf = async (store, selection = {}, options = {}) =>
  (await text(Readable.from(exportAudit(store, selection, { signer, ...options })))).trimEnd().split('\n');

async function verify(lines: string[], trust = {}) {
  const findings = [];
  const onFinding = (finding) => findings.push(finding);
  const result = await verifyLog(Readable.from([lines.join('\n')]), { onFinding, ...trust });
  return { ...result, said: findings.map(({ message }) => message).join('\n') };
}

/** As someone would who edits an export with care: it gets a new hash, and loses the signature. */
function rehashed(lines: string[]) {
  const body = lines.slice(0, -1);
  const end = { ...JSON.parse(lines.at(-1)!), sha256: sha256(`${body.join('\n')}\n`), signed: null };
  return [...body, JSON.stringify(end)];
}

describe.each(DATABASES)('on %s', (database) => {
  const desk = refundDesk();
  let harness: Harness;
  let paid, approved, other;
  let kept;

  const exported = (selection?, options?) => exportOf(harness.store, selection, options);
  const checkpoint = async () => openCheckpoint((await latestCheckpoint(harness.store.db))!)!;
  const run = (statement) => harness.store.db.query(statement);
  const without = (lines: string[], { id }) => lines.filter((line) => !line.includes(id));
  const open = (cents) => desk.open(harness.client, 'desk', [call('refund', { orderId: 'A-1', cents })]);

  beforeAll(async () => {
    const settings = { sealKey, encryptionKeys: ['a'.repeat(64)] };
    harness = await startHarness({ agents: { desk: desk.agent() }, database, settings });
    [paid, approved, other] = await Promise.all([30_00, 60_00, 10_00].map(open));
    const request = await openRequest(harness.client, approved);
    await Promise.all([paid, other].map((ticket) => harness.client.tickets.wait(ticket)));
    await sealAll(harness.store, signer);
    kept = await checkpoint();
    await harness.client.approvals.approve(request, { approver: LEAD });
    await harness.client.tickets.wait(approved);
    await harness.client.tickets.wait(await open(5_00));
    await harness.stopWorker();
  });
  afterAll(() => harness.stop());

  test('sealers that run at once make one record, which extends the kept checkpoint', async () => {
    await Promise.all([1, 2, 3].map(() => sealAll(harness.store, signer)));
    expect(await verify(await exported(), { kept })).toMatchObject({
      said: '',
      runs: 4,
      sealed: { covers: {}, keysChecked: true, keptSize: kept.size },
    });
  });

  test("the root is RFC 9162's, over the export's seal lines", async () => {
    const hash = (...parts) => createHash('sha256').update(Buffer.concat(parts)).digest();
    function treeHash(leaves: string[]) {
      if (leaves.length === 1) return hash(Buffer.of(0), Buffer.from(leaves[0]!));
      const split = 2 ** Math.ceil(Math.log2(leaves.length) - 1);
      return hash(Buffer.of(1), treeHash(leaves.slice(0, split)), treeHash(leaves.slice(split)));
    }
    const seals = (await exported())
      .filter((line) => JSON.parse(line).event === 'cs_seal')
      .sort((a, b) => JSON.parse(a).position - JSON.parse(b).position);
    expect(treeHash(seals).toString('hex')).toBe((await checkpoint()).root);
  });

  test('no line can be changed, cut, repeated or swapped', async () => {
    const exports = [await exported(), await exported({ ticket: approved.id })];
    const edits = {
      change: (lines, at, to) => lines.with(at, flipped(lines[at], to % lines[at].length)),
      cut: (lines, at, to) => lines.toSpliced(at, 1 + (to % 30)),
      repeat: (lines, at, to) => lines.toSpliced(to % (lines.length + 1), 0, lines[at]),
      swap: (lines, at, to) => lines.with(at, lines[to % lines.length]).with(to % lines.length, lines[at]),
    };
    const flipped = (line, at) =>
      line.slice(0, at) + String.fromCharCode(line.charCodeAt(at) ^ 1) + line.slice(at + 1);
    const choices = [fc.constantFrom(...exports), fc.constantFrom(...Object.values(edits))] as const;
    await fc.assert(
      fc.asyncProperty(...choices, fc.nat(), fc.nat(), async (lines, edit, at, to) => {
        const edited = edit(lines, at % lines.length, to);
        fc.pre(edited.join() !== lines.join());
        const { verdict } = await verify(edited).catch(({ code }) => ({ verdict: code }));
        expect(['violation', 'invalid_input']).toContain(verdict);
      }),
      { seed: 17, numRuns: database === 'sqlite' ? 400 : 40 },
    );
  });

  test('a paid refund, a ticket or the end of one cannot be cut, even with care', async () => {
    const lines = await exported();
    const [{ id }] = (await harness.client.tickets.get(paid)).actions;
    expect((await verify(rehashed(lines))).verdict).toBe('sound');
    expect((await verify(rehashed(without(lines, { id })))).said).toMatch(/the chain breaks here/);
    expect((await verify(rehashed(without(lines, paid)))).said).toMatch(/missing: a ticket/);

    const own = lines.map((line) => JSON.parse(line)).filter(({ run_id }) => run_id === ticketKey(approved));
    const { through } = own.find(({ event }) => event === 'cs_seal');
    const shortened = lines.flatMap((line) => {
      const fields = JSON.parse(line);
      if (fields.run_id !== ticketKey(approved)) return [line];
      if (fields.event === 'run_exported') return [JSON.stringify({ ...fields, events: through })];
      return (fields.seq ?? fields.through) <= through ? [line] : [];
    });
    expect((await verify(rehashed(shortened))).said).toMatch(/^seals? .* missing/);
  });

  test('the export of one ticket proves its place, and shows no other', async () => {
    for (const ticket of [paid, approved, other]) {
      const lines = await exported({ ticket: ticket.id }, { kept });
      expect(await verify(lines, { kept })).toMatchObject({
        said: '',
        runs: 1,
        sealed: { covers: { ticket: ticket.id } },
      });
      expect(new Set(lines.join().match(/T-[\w-]{36}/g))).toEqual(new Set([ticket.id]));
    }
  });

  test('a filtered export that nobody signed may lack a ticket, and says so', async () => {
    const lines = await exported({ tenant: 'acme' }, { signer: undefined });
    expect(await verify(lines)).toMatchObject({
      verdict: 'incomplete',
      said: expect.stringContaining('every ticket'),
    });
  });

  test('seals cannot be stripped from an auditor who expects them', async () => {
    const stripped = (await exported())
      .filter((line) => !line.includes('"event":"cs_'))
      .map((line) => line.replace(/,"cs_prev":"\w+"/, ''));
    expect(await verify(stripped)).toMatchObject({ verdict: 'sound', sealed: false });
    expect((await verify(stripped, { kept })).said).toMatch(/is not sealed/);
  });

  // These change the store, so they come last.
  test('an erased ticket verifies, and nothing is left to check a guess at its content', async () => {
    const salts = async () =>
      run(sql`SELECT salt FROM cs_seals WHERE ticket = ${ticketKey(other)} AND salt IS NOT NULL`);
    const [{ salt }] = await salts();
    expect((await exported()).join()).not.toContain(salt);
    await erase({ tenant: 'acme', ticket: other.id }, harness.settings);
    expect(await verify(await exported(), { kept })).toMatchObject({ said: '' });
    expect(await salts()).toEqual([]);
  });

  test('an export needs no encryption key', async () => {
    const store = await openStore({ databaseUrl: harness.settings.databaseUrl });
    expect((await verify(await exportOf(store).finally(() => store.close()))).said).toBe('');
  });

  test('a message that is changed in the database shows', async () => {
    await run(sql`UPDATE cs_events SET body = ${'{"id":"m-1","text":"Refund it all"}'}
                  WHERE ticket = ${ticketKey(paid)} AND type = 'message_received'`);
    expect((await verify(await exported({ ticket: paid.id }))).said).toMatch(/^the content of events 1 to/);
  });

  test('an envelope that is changed in the database shows, and so does a deleted ticket', async () => {
    await run(sql`UPDATE cs_events SET at = at - 1 WHERE ticket = ${ticketKey(approved)} AND seq = 2`);
    expect((await verify(await exported({ ticket: approved.id }))).said).toMatch(
      /not those that were sealed/,
    );
    await run(sql`DELETE FROM cs_events WHERE ticket = ${ticketKey(paid)}`);
    expect((await verify(await exported({ ticket: paid.id }))).said).toMatch(/not those that were sealed/);
    await run(sql`DELETE FROM cs_seals WHERE ticket = ${ticketKey(paid)}`);
    expect((await verify(await exported())).said).toMatch(/missing: a ticket/);
  });

  test('a record that is sealed afresh extends no kept checkpoint, and keeps the key that did it', async () => {
    for (const table of [sql`cs_seals`, sql`cs_seal_nodes`, sql`cs_checkpoint`])
      await run(sql`DELETE FROM ${table}`);
    const stranger = sealSigner(newSealKey());
    await sealAll(harness.store, stranger, { ticket: approved.id });
    const lines = await exported();
    expect((await verify(lines)).verdict).toBe('sound');
    expect((await verify(lines, { kept })).said).toMatch(/does not extend the kept checkpoint/);
    expect((await verify(lines, { sealKeys: [signer.publicKey] })).said).toContain(stranger.publicKey);
  });

  test('a sealer does not sign over a tree that was changed', async () => {
    await run(sql`UPDATE cs_seal_nodes SET hash = ${'0'.repeat(64)}`);
    await run(sql`DELETE FROM cs_seals`);
    await expect(sealAll(harness.store, signer)).rejects.toThrow('its tree does not match its checkpoint');
  });
});

describe("release 0.1.0's database", () => {
  async function released() {
    const place = await freshDatabase();
    copyFileSync(join(RELEASES, '0.1.0', 'sqlite.db'), place.databaseUrl);
    const store = await openStore(place);
    return { ...place, store, remove: () => store.close().then(() => place.remove()) };
  }

  test('is sealed in the background, under a key that is made for it and cannot approve', async () => {
    const { store, home, remove } = await released();
    const stop = startSealing(store, { home }, quiet, 10);
    await eventually(() => latestCheckpoint(store.db));
    await stop();
    const lines = await exportOf(store, {}, { signer: undefined });
    const sealKeys = [findSigner({ home })!.publicKey];
    expect(await verify(lines, { sealKeys })).toMatchObject({ said: '' });
    expect(await store.db.query(sql`SELECT count(*) AS n FROM cs_events`)).toEqual([
      { n: lines.filter((line) => line.includes('cs_prev')).length },
    ]);
    const key = readFileSync(join(home, 'seal-key'), 'utf8');
    expect(() => resolveSettings({ home }, { COUNTERSIGN_SIGNING_KEY: key })).toThrow('SIGNING_KEY');
    await remove();
  });

  test('gives the lines that it always has, since stored seals hash them', async () => {
    const { store, remove } = await released();
    const heads = [];
    for await (const { key } of storedTickets(store.db, {}))
      heads.push(chain(auditLines(key, await store.journal.envelopes(key)), firstLink(key)).head);
    await remove();
    expect(sha256(heads.join())).toBe('c6dae939b29e68bda3a2156649008751023369a2b284c1597d9f7cc2b7505228');
  });

  test('after a restore, the commands tell an auditor that the record went back', async () => {
    const [before, restored] = [await released(), await released()];
    const cli = ({ home }, args, input?) =>
      runCli(['audit', ...args], { env: { COUNTERSIGN_HOME: home, COUNTERSIGN_SEAL_KEY: sealKey }, input });
    await restored.store.db.query(
      sql`DELETE FROM cs_events WHERE ticket = (SELECT max(ticket) FROM cs_events)`,
    );
    const [checkpoint, log] = await Promise.all([cli(before, ['checkpoint']), cli(restored, ['export'])]);
    const file = join(before.home, 'kept.txt');
    writeFileSync(file, checkpoint.stdout.replaceAll('\n', '\r\n'));
    expect(await cli(restored, ['verify', '-', '--checkpoint', file], log.stdout)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/does not extend the kept checkpoint: it has \d+ seals, and that had/),
    });
    await Promise.all([before.remove(), restored.remove()]);
  });
});
