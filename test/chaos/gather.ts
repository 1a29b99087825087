import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import sql from 'sql-template-tag';
import { exportAudit } from '../../src/operations/audit/export.ts';
import { newSealKey, sealSigner } from '../../src/operations/seal/key.ts';
import { signatureChecker } from '../../src/operations/audit/signatures.ts';
import { verifyLog } from '../../src/operations/audit/verify.ts';
import type { Countersign } from '../../src/client/api.ts';
import type { Store } from '../../src/store/store.ts';
import { groupBy } from './evidence.ts';

interface Row {
  ticket: string;
  seq: number;
  type: string;
  at: number;
  envelope: string;
  body: string | null;
}

/** Straight from the table, so that no fault in the engine's own reading can hide one in its writing. */
export async function readJournals({ db }: Store) {
  const rows = await db.query<Row>(
    sql`SELECT ticket, seq, type, at, envelope, body FROM cs_events ORDER BY ticket, seq`,
  );
  const byTicket = groupBy(rows, ({ ticket }) => ticket);
  return (key: string) =>
    (byTicket.get(key) ?? []).map(({ seq, type, at, envelope, body }) => ({
      ...JSON.parse(envelope),
      seq: Number(seq),
      type,
      at: Number(at),
      body: JSON.parse(body ?? '{}'),
    }));
}

export async function countEvents({ db }: Store) {
  const [row] = await db.query<{ events: number }>(sql`SELECT COUNT(*) AS events FROM cs_events`);
  return Number(row?.events);
}

export async function readQueue(client: Countersign) {
  const ids: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.effects.list({ needsAttention: true, cursor });
    ids.push(...page.map(({ id }) => id));
    cursor = page.nextCursor;
  } while (cursor);
  return ids;
}

/** Exports the run to `file`, and verifies that file, signatures included. Gives what is wrong with it. */
export async function auditFaults(store: Store, publicKey: unknown, file: string) {
  await writeFile(file, exportAudit(store, {}, { signer: sealSigner(newSealKey()) }));
  const faults: string[] = [];
  const { verdict } = await verifyLog(createReadStream(file), {
    checkSignatures: signatureChecker(publicKey),
    onFinding: (finding) => void faults.push(JSON.stringify(finding)),
  });
  return verdict === 'sound' ? [] : [verdict, ...faults];
}
