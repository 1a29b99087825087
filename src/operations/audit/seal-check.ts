import { createHash } from 'node:crypto';
import { sha256 } from '../../common/hash.ts';
import { type Checkpoint, openCheckpoint } from '../seal/checkpoint.ts';
import { isSignedBy, textOf } from '../seal/note.ts';
import { firstLink } from './chain.ts';
import { type LogEntry, RUN_EXPORTED } from './log.ts';
import { type Fault, incomplete, violation } from './run-check.ts';
import {
  ALTERED,
  BEGAN,
  type Covers,
  ENDED,
  isSealingEvent,
  LINK,
  SEALED,
  type SealingLine,
  sealingLineSchema,
  statementOf,
} from './sealed-format.ts';
import { TreeCheck } from './tree-check.ts';

/** What the auditor brings to a sealed export. Either makes a log without seals a violation. */
export interface SealTrust {
  /** Public keys that may seal. Those of `kept` may too. */
  sealKeys?: readonly string[];
  /** An earlier checkpoint, which the log must extend. */
  kept?: Checkpoint;
}

export interface SealSummary {
  covers: Covers;
  exportedAt: string;
  /** The signed note, to keep for next time. */
  checkpoint: string;
  size: number;
  /** Whether the keys that sealed it were held against ones that the auditor gave. */
  keysChecked: boolean;
  /** The size of the kept checkpoint that it was held against. */
  keptSize?: number;
  /** The longest that an event went unsealed. A record that was deleted and sealed afresh shows here. */
  longestUnsealedMs: number;
}

interface OpenTicket {
  id: string;
  head: string;
  /** The time of its first line since its last seal. */
  unsealedSince?: number;
  through: number;
}

/** Holds a log to its chains, seals and checkpoint. It asks nothing of a log that shows no sign of them. */
export class SealCheck {
  summary: SealSummary | undefined;
  readonly #trust: SealTrust;
  readonly #digest = createHash('sha256');
  readonly #tree = new TreeCheck();
  #stage: 'first' | 'unsealed' | 'sealed' | 'ended' | 'broken' = 'first';
  #checkpoint: Checkpoint | undefined;
  #ticket: OpenTicket | undefined;
  #lastTicket = '';

  constructor(trust: SealTrust) {
    this.#trust = trust;
  }

  get #isFiltered(): boolean {
    return Object.keys(this.summary?.covers ?? {}).length > 0;
  }

  *check(entry: LogEntry): Generator<Fault> {
    const { name, fields, text } = entry;
    if (this.#stage === 'first' && name !== BEGAN) this.#stage = 'unsealed';
    if (this.#stage === 'broken') return;
    if (this.#stage === 'ended') return yield this.#giveUp('event', 'comes after the end of the export');
    if (this.#stage === 'unsealed') {
      if (isSealingEvent(name) || LINK in fields)
        yield this.#giveUp('event', `is from a sealed export, but the log does not start with ${BEGAN}`);
      return;
    }

    if (isSealingEvent(name)) yield* this.#sealingLine(entry);
    else if (name === RUN_EXPORTED) yield* this.#endTicket(entry);
    else yield* this.#link(entry);
    this.#digest.update(`${text}\n`);
  }

  *finish(): Generator<Fault> {
    const { sealKeys, kept } = this.#trust;
    if (this.#stage === 'sealed') yield violation('event', `the export was cut short: it has no ${ENDED}`);
    if (this.#stage === 'unsealed' && (sealKeys || kept))
      yield violation('checkpoint', 'the log is not sealed, though a seal key or a checkpoint was given');
  }

  #giveUp(field: string, message: string): Fault {
    this.#stage = 'broken';
    return violation(field, message);
  }

  *#sealingLine(entry: LogEntry): Generator<Fault> {
    const { data: line, error } = sealingLineSchema.safeParse(entry.fields);
    if (!line)
      yield this.#giveUp(String(error.issues[0]?.path[0] ?? 'event'), 'is not as an export writes it');
    else if (line.event === BEGAN) yield* this.#begin(line);
    else if (line.event === SEALED) yield* this.#seal(line, entry);
    else if (line.event === ENDED) yield* this.#end(line);
    else if (this.#isFiltered) this.#tree.add(line);
    else yield violation('event', 'hides entries, though the export says that it holds the whole record');
  }

  *#begin({ at, covers, checkpoint: note }: SealingLine<typeof BEGAN>): Generator<Fault> {
    if (this.#stage !== 'first') return yield this.#giveUp('event', 'begins a second export');
    const checkpoint = openCheckpoint(note);
    if (!checkpoint) return yield this.#giveUp('checkpoint', 'has no valid signature');
    const { sealKeys, kept } = this.#trust;
    const keysChecked = (sealKeys ?? kept) !== undefined;
    yield* this.#trustKeys('checkpoint', checkpoint.keys);
    this.#stage = 'sealed';
    this.#checkpoint = checkpoint;
    const sizes = { size: checkpoint.size, keptSize: kept?.size };
    this.summary = { covers, exportedAt: at, checkpoint: note, ...sizes, keysChecked, longestUnsealedMs: 0 };
  }

  *#enter(id: string): Generator<Fault, OpenTicket> {
    if (this.#ticket?.id === id) return this.#ticket;
    if (this.#ticket) yield violation('run_id', `comes before the end of ${this.#ticket.id}`);
    else if (id <= this.#lastTicket) yield violation('run_id', `is out of order, after ${this.#lastTicket}`);
    this.#lastTicket = id;
    return (this.#ticket = { id, head: firstLink(id), through: 0 });
  }

  *#link({ run, fields, text }: LogEntry): Generator<Fault> {
    const ticket = yield* this.#enter(run);
    if (fields[LINK] !== ticket.head)
      yield violation(
        LINK,
        'the chain breaks here: this line or the one before it was changed, cut or moved',
      );
    ticket.head = sha256(text);
    ticket.unsealedSince ??= Date.parse(String(fields.at));
  }

  *#seal(seal: SealingLine<typeof SEALED>, { run, text }: LogEntry): Generator<Fault> {
    const ticket = yield* this.#enter(run);
    const events = `events ${ticket.through + 1} to ${seal.through}`;
    if (seal.head !== ticket.head) yield violation('head', `${events} are not those that were sealed`);
    if (seal.content === ALTERED)
      yield violation('content', `the content of ${events} is not what was sealed`);
    this.#tree.addLeaf(seal.position, text);

    const unsealedMs = Date.parse(seal.at) - (ticket.unsealedSince ?? NaN);
    if (this.summary && unsealedMs > this.summary.longestUnsealedMs)
      this.summary.longestUnsealedMs = unsealedMs;
    this.#ticket = { id: run, head: seal.head, through: seal.through };
  }

  *#endTicket({ run }: LogEntry): Generator<Fault> {
    const { through, unsealedSince } = yield* this.#enter(run);
    if (through === 0 || unsealedSince !== undefined)
      yield violation('event', 'ends a ticket that no seal covers');
    this.#ticket = undefined;
  }

  *#end({ sha256: claimed, signed }: SealingLine<typeof ENDED>): Generator<Fault> {
    this.#stage = 'ended';
    if (this.#ticket) yield violation('event', `comes before the end of ${this.#ticket.id}`);
    if (this.#checkpoint) yield* this.#tree.check(this.#checkpoint, this.#trust.kept);

    const digest = this.#digest.copy().digest('hex');
    if (claimed !== digest)
      yield violation('sha256', 'the lines before this are not those that were exported');
    else if (signed === null) {
      if (this.#isFiltered)
        yield incomplete('signed', 'is missing, so nothing shows that every ticket of the filter is here');
    } else if (textOf(signed.note) !== statementOf(digest) || !isSignedBy(signed.note, signed.key))
      yield violation('signed', 'is no valid signature of this export');
    else yield* this.#trustKeys('signed', [signed.key]);
  }

  *#trustKeys(field: string, keys: readonly string[]): Generator<Fault> {
    const { sealKeys, kept } = this.#trust;
    if (!sealKeys && !kept) return;
    for (const key of keys) {
      if (!sealKeys?.includes(key) && !kept?.keys.includes(key))
        yield violation(field, `names a key that was not given: ${key}`);
    }
  }
}
