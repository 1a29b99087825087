import { randomUUID } from 'node:crypto';
import sql, { join } from 'sql-template-tag';
import { type Cipher, openStored } from './cipher.ts';
import type { Database } from './database.ts';

/** Ties a sealed blob to its row. */
export const blobPlaceOf = (ticket: string, id: string) => `${ticket}#${id}`;

/** Content that is too large for Temporal or the journal: attachments, and long inputs on their way to a worker. */
export class Blobs {
  private readonly db: Database;
  private readonly cipher: Cipher | undefined;

  constructor(db: Database, cipher?: Cipher) {
    this.db = db;
    this.cipher = cipher;
  }

  /** Gives the blob's id. */
  async put(ticket: string, content: Uint8Array): Promise<string> {
    const id = randomUUID();
    const text = Buffer.from(content).toString('base64');
    const body = this.cipher?.seal(text, blobPlaceOf(ticket, id)) ?? text;
    await this.db.atomically([
      sql`INSERT INTO cs_blobs (id, ticket, body, created_at) VALUES (${id}, ${ticket}, ${body}, ${Date.now()})`,
    ]);
    return id;
  }

  async get(ticket: string, id: string): Promise<Buffer | undefined> {
    const [row] = await this.db.query<{ body: string }>(
      sql`SELECT body FROM cs_blobs WHERE id = ${id} AND ticket = ${ticket}`,
    );
    return row && Buffer.from(openStored(this.cipher, row.body, blobPlaceOf(ticket, id)), 'base64');
  }

  async delete(ticket: string, ids: readonly string[]): Promise<void> {
    if (ids.length > 0)
      await this.db.atomically([
        sql`DELETE FROM cs_blobs WHERE ticket = ${ticket} AND id IN (${join([...ids])})`,
      ]);
  }
}
