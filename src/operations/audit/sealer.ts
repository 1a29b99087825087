import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { CountersignError } from '../../common/errors.ts';
import { type Database, WriteConflict } from '../../store/database.ts';
import {
  appendSeals,
  forgetSalts,
  latestCheckpoint,
  nodesAt,
  type Seal,
  sealsOf,
} from '../../store/seals.ts';
import type { Store } from '../../store/store.ts';
import { type Checkpoint, openCheckpoint, signCheckpoint } from '../seal/checkpoint.ts';
import { createSigner, findSigner, type SealSettings } from '../seal/key.ts';
import { Frontier, leafHash, spansOf } from '../seal/merkle.ts';
import type { Signer } from '../seal/note.ts';
import { chain, contentHash, firstLink, readRecord, sealLine } from './chain.ts';
import { auditLines } from './lines.ts';
import { type TicketSelection, unsealedTickets } from './tickets.ts';

const TICKETS_AT_ONCE = 200;

/** A command makes a key only to begin a record. Later, a new key would be one more for auditors to trust. */
export async function commandSigner(db: Database, settings: SealSettings): Promise<Signer | undefined> {
  return findSigner(settings) ?? ((await latestCheckpoint(db)) ? undefined : createSigner(settings.home));
}

/** Seals every event of the selection that has no seal yet. */
export async function sealAll(store: Store, signer: Signer, selection: TicketSelection = {}): Promise<void> {
  if (!(await latestCheckpoint(store.db))) await extend(store, signer, []);
  for await (const tickets of unsealedTickets(store.db, selection)) await sealTickets(store, signer, tickets);
}

/** Safe beside other sealers, and beside workers that write to the same tickets. */
export async function sealTickets(store: Store, signer: Signer, tickets: readonly string[]): Promise<void> {
  for (let from = 0; from < tickets.length; from += TICKETS_AT_ONCE)
    await extend(store, signer, tickets.slice(from, from + TICKETS_AT_ONCE));
}

async function extend(store: Store, signer: Signer, tickets: readonly string[]): Promise<void> {
  // A conflict means that another sealer has made progress, so this ends.
  for (;;) {
    try {
      return await extendOnce(store, signer, tickets);
    } catch (error) {
      if (!(error instanceof WriteConflict)) throw error;
    }
  }
}

async function extendOnce({ db, journal }: Store, signer: Signer, tickets: readonly string[]): Promise<void> {
  // Read first: whatever is sealed after this takes a position that the commit below needs.
  const { checkpoint, frontier } = await readTree(db);
  const seals: Seal[] = [];
  const erased: string[] = [];
  for (const [ticket, earlier] of await sealsOf(db, tickets)) {
    // The chain goes on from the stored head, so that a change to a sealed event is never sealed over.
    const { through = 0, head = firstLink(ticket) } = earlier.at(-1) ?? {};
    const { events, content } = await readRecord(journal, ticket);
    const news = events.filter(({ seq }) => seq > through);
    const last = news.at(-1);
    if (!last) continue;
    const salt = content === 'readable' ? randomBytes(16).toString('base64url') : null;
    seals.push({
      position: frontier.size + seals.length,
      ticket,
      through: last.seq,
      head: chain(auditLines(ticket, events).slice(-news.length), head).head,
      content: salt && contentHash(news, salt),
      salt,
      at: Date.now(),
    });
    // A seal that was being written during the erasure has kept its salt.
    if (content === 'erased') erased.push(ticket);
    // SQLite answers without yielding, and the worker's tickets must not wait for a whole batch.
    await setImmediate();
  }
  if (checkpoint && seals.length === 0) return;

  const nodes = seals.flatMap((seal) => frontier.append(leafHash(sealLine(seal))));
  const { size, root } = frontier;
  const note = signCheckpoint({ origin: signer.name, keys: [], ...checkpoint, size, root }, signer);
  try {
    await appendSeals(db, { seals, nodes, size, note }, erased.map(forgetSalts));
  } catch (error) {
    const isStuck =
      error instanceof WriteConflict && (await readTree(db)).checkpoint?.size === checkpoint?.size;
    throw isStuck ? altered('it has entries past its checkpoint') : error;
  }
}

async function readTree(db: Database): Promise<{ checkpoint?: Checkpoint; frontier: Frontier }> {
  const frontier = new Frontier();
  const note = await latestCheckpoint(db);
  if (note === undefined) return { frontier };
  const checkpoint = openCheckpoint(note);
  if (!checkpoint) throw altered('its checkpoint has no valid signature');
  for (const { hash, level } of await nodesAt(db, [...spansOf(0, checkpoint.size)]))
    frontier.append(hash, level);
  if (frontier.root !== checkpoint.root) throw altered('its tree does not match its checkpoint');
  return { checkpoint, frontier };
}

export const altered = (how: string) =>
  new CountersignError(
    'conflict',
    `The sealed record was altered in the database: ${how}. See docs/runbook.md`,
  );
