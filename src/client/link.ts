import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { durationSchema } from '../agent/budget.ts';
import { BOUNDS } from '../common/bounds.ts';
import { toMs } from '../common/duration.ts';
import { CountersignError } from '../common/errors.ts';
import { deriveId } from '../common/hash.ts';
import { type Approver, approverSchema, idSchema, ticketKey, type TicketRef } from '../common/identity.ts';
import { copyOf, nestsDeeperThan } from '../common/json.ts';
import { validate } from '../common/validate.ts';
import { type Detail, detailSchema, hashDetail, type Input } from '../core/engine/inputs/input.ts';
import { type CommandClaims, signCommand } from '../core/gateway/tokens.ts';
import type { TicketState } from '../core/journal/state.ts';
import type { Verb } from '../common/vocabulary.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import type { Answer, SigningOptions, WriteOptions } from './api.ts';
import { Reader } from './reader.ts';
import { Signals } from './signals.ts';

export const refSchema = z.object({ tenant: idSchema, id: idSchema });
export const keyOf = (ticket: TicketRef) => ticketKey(validate(refSchema, ticket, 'ticket'));

export const notFound = (what: string) => new CountersignError('not_found', `There is no such ${what}`);

export function checkSize(name: string, value: unknown, mostBytes: number): void {
  if (nestsDeeperThan(value, BOUNDS.nesting)) {
    throw new CountersignError('too_large', `${name}: nests deeper than ${BOUNDS.nesting} levels`);
  }
  const bytes = Buffer.byteLength(typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));
  if (bytes > mostBytes)
    throw new CountersignError('too_large', `${name}: has ${bytes} bytes, and ${mostBytes} are allowed`);
}

const writeOptions = { wait: durationSchema.optional() };
const signingOptions = { ...writeOptions, approver: approverSchema, idempotencyKey: z.string().optional() };

/** A field that the call does not know is an error, since leaving it out silently could change what is done. */
export const checkOptions = <Shape extends z.ZodRawShape>(options: unknown, shape: Shape) =>
  validate(z.strictObject({ ...writeOptions, ...shape }), options ?? {}, 'The options');

export const checkSigning = <Shape extends z.ZodRawShape>(options: unknown, shape: Shape) =>
  validate(z.strictObject({ ...signingOptions, ...shape }), options ?? {}, 'The options');

export const waitMsOf = ({ wait = '5s' }: WriteOptions = {}) => toMs(wait);

const DECISIONS: readonly Verb[] = ['approve', 'reject', 'edit', 'revoke'];

export type CommandFields = Omit<CommandClaims, 'id' | 'ticket' | 'detailHash' | 'approver'>;

/** What the parts of a client share: the store to read, and Temporal to write through. */
export class Link {
  readonly settings: Settings;
  readonly store: Store;
  readonly reader: Reader;
  readonly signals: Signals;

  constructor(settings: Settings, store: Store) {
    this.settings = settings;
    this.store = store;
    this.reader = new Reader(store.journal);
    this.signals = new Signals(settings);
  }

  async sign(
    key: string,
    command: CommandFields,
    given: Detail,
    options: SigningOptions<Approver>,
  ): Promise<Input<'decision' | 'command'>> {
    const { signingKey } = this.settings;
    const approver = validate(approverSchema, options?.approver, 'approver');
    checkSize('The command', given, BOUNDS.commandDetailBytes);
    const detail = copyOf(validate(detailSchema, given, 'The command'));
    if (!signingKey)
      throw new CountersignError('invalid_settings', 'Signing takes a key: set COUNTERSIGN_SIGNING_KEY');

    const detailHash = hashDetail(detail);
    const { idempotencyKey = randomUUID() } = options;
    const id = deriveId(
      idempotencyKey,
      approver.kind,
      approver.id,
      command.verb,
      command.subject ?? '',
      detailHash,
      ...[command.tool, command.assignee].filter((field) => field !== undefined),
    );
    const token = await signCommand({ ...command, id, ticket: key, detailHash, approver }, signingKey);
    return { kind: DECISIONS.includes(command.verb) ? 'decision' : 'command', id, token, detail };
  }

  async command(
    ticket: TicketRef,
    command: CommandFields,
    detail: Detail,
    options: SigningOptions<Approver>,
  ): Promise<Answer> {
    const key = keyOf(ticket);
    return this.submit(key, await this.sign(key, command, detail, options), options);
  }

  async submit(key: string, input: Extract<Input, { id: string }>, options?: WriteOptions): Promise<Answer> {
    const timeoutMs = waitMsOf(options);
    // An earlier refusal of the same fact is not the answer to this one.
    const afterSeq = input.kind === 'fact' ? (await this.reader.read(key)).seq : 0;
    await this.signal(key, input, input.id);
    return this.answerTo(key, input.id, timeoutMs, afterSeq);
  }

  /** A long input waits in the database, and Temporal gets only a pointer to it. */
  async signal(key: string, input: Input, inputId: string, { keepsOut = false } = {}): Promise<void> {
    const content = Buffer.from(JSON.stringify(input));
    if (!keepsOut && content.length <= BOUNDS.signalBytes) return this.signals.send(key, input);
    return this.signals.send(key, {
      kind: input.kind,
      id: inputId,
      stored: await this.store.blobs.put(key, content),
    });
  }

  /** Once Temporal has an input, it is safe: whatever goes wrong after that, the answer is `queued`. */
  async answerTo(key: string, inputId: string, timeoutMs: number, afterSeq = 0): Promise<Answer> {
    const find = ({ answers }: TicketState) => {
      const answer = answers.get(inputId);
      return answer && (answer.seq > afterSeq || answer.result === 'accepted') ? answer : undefined;
    };
    const answer = await this.reader
      .until(this.reader.remembered(key), find, { timeoutMs })
      .catch(() => undefined);
    if (!answer) this.reader.expect(key, inputId);
    const { result = 'queued', reason, detail } = answer ?? {};
    return copyOf({ result, reason, ...detail });
  }
}
