import { createHash } from 'node:crypto';
import { CountersignError } from '../../common/errors.ts';
import { ticketRef } from '../../common/identity.ts';
import { iso } from '../../common/time.ts';
import type { Database } from '../../store/database.ts';
import { latestCheckpoint, nodesAt, type Seal, sealsOf } from '../../store/seals.ts';
import type { Store } from '../../store/store.ts';
import { type Checkpoint, openCheckpoint } from '../seal/checkpoint.ts';
import { type Span, spansOf } from '../seal/merkle.ts';
import type { Signer } from '../seal/note.ts';
import { chain, contentHash, firstLink, readRecord, sealLine, type TicketRecord } from './chain.ts';
import { auditLines } from './lines.ts';
import { RUN_EXPORTED } from './log.ts';
import { ALTERED, BEGAN, type Covers, ENDED, EXPORT_RUN, statementOf, SUBTREE } from './sealed-format.ts';
import { altered, sealAll } from './sealer.ts';
import { sealedTickets, type TicketSelection } from './tickets.ts';

const NODES_AT_ONCE = 1000;

export interface ExportOptions {
  /** Seals the newest events first, and signs the export. Without it, the export ends at the workers' last checkpoint. */
  signer?: Signer;
  /** One that the auditor kept. A filtered export then holds the proof that it extends it. */
  kept?: Checkpoint;
}

const line = (fields: object) => `${JSON.stringify(fields)}\n`;

/** JSON Lines: a checkpoint, whole tickets with their seals, hashes for the rest of the tree, and a signature. */
export async function* exportAudit(
  store: Store,
  selection: TicketSelection = {},
  options: ExportOptions = {},
): AsyncGenerator<string> {
  const { signer } = options;
  if (signer) await sealAll(store, signer, selection);
  const digest = createHash('sha256');
  for await (const text of sealedLines(store, selection, options)) {
    digest.update(text);
    yield text;
  }
  const sha256 = digest.digest('hex');
  const signed = signer ? { key: signer.publicKey, note: signer.sign(statementOf(sha256)) } : null;
  yield line({ run_id: EXPORT_RUN, event: ENDED, sha256, signed });
}

async function* sealedLines({ db, journal }: Store, selection: TicketSelection, { kept }: ExportOptions) {
  const note = await latestCheckpoint(db);
  if (note === undefined) throw new CountersignError('not_found', 'Nothing has been sealed yet');
  const size = openCheckpoint(note)?.size;
  if (size === undefined) throw altered('its checkpoint has no valid signature');
  const { tenant, ticket, agent, since } = selection;
  const covers: Covers = {
    tenant,
    ticket,
    agent,
    since: since === undefined ? since : iso(since),
  };
  yield line({ run_id: EXPORT_RUN, event: BEGAN, at: iso(Date.now()), covers, checkpoint: note });

  const shown: number[] = [];
  for await (const tickets of sealedTickets(db, selection)) {
    // Seals before events: a salt that is gone then comes with the erasure that removed it.
    for (const [key, all] of await sealsOf(db, tickets)) {
      const seals = all.filter(({ position }) => position < size);
      if (seals.length > 0) yield ticketLines(key, seals, await readRecord(journal, key));
      for (const { position } of seals) shown.push(position);
    }
  }
  const isFiltered = Object.values(covers).some((value) => value !== undefined);
  if (isFiltered) yield* subtreeLines(db, gaps(shown, size, kept?.size));
}

function ticketLines(key: string, seals: readonly Seal[], { events, content }: TicketRecord): string {
  const lines = auditLines(key, events);
  let text = '';
  let head = firstLink(key);
  let end = 0;
  for (const seal of seals) {
    const start = end;
    while ((events[end]?.seq ?? Infinity) <= seal.through) end++;
    const isAltered =
      seal.content !== null &&
      (content === 'damaged' ||
        (content === 'readable' && contentHash(events.slice(start, end), seal.salt ?? '') !== seal.content));
    const { texts } = chain(lines.slice(start, end), head);
    text += `${[...texts, sealLine(isAltered ? { ...seal, content: ALTERED } : seal)].join('\n')}\n`;
    head = seal.head;
  }
  return text + line({ run_id: key, event: RUN_EXPORTED, tenant: ticketRef(key).tenant, events: end });
}

/** The subtrees that hold every leaf but those shown. None straddles `keptSize`, so the root at that size follows too. */
function* gaps(shown: number[], size: number, keptSize = 0): Generator<Span> {
  let start = 0;
  for (const end of [...shown.sort((a, b) => a - b), size]) {
    const split = Math.min(Math.max(keptSize, start), end);
    yield* spansOf(start, split);
    yield* spansOf(split, end);
    start = end + 1;
  }
}

async function* subtreeLines(db: Database, gaps: Iterable<Span>): AsyncGenerator<string> {
  const spans = [...gaps];
  for (let from = 0; from < spans.length; from += NODES_AT_ONCE) {
    const nodes = await nodesAt(db, spans.slice(from, from + NODES_AT_ONCE));
    yield nodes.map((node) => line({ run_id: EXPORT_RUN, event: SUBTREE, ...node })).join('');
  }
}
