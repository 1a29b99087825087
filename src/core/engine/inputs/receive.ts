import { property } from '../../../common/errors.ts';
import { deriveId } from '../../../common/hash.ts';
import { idSchema } from '../../../common/identity.ts';
import type { Verb } from '../../../common/vocabulary.ts';
import type { CommandClaims } from '../../gateway/tokens.ts';
import type { NewEvent } from '../../journal/events.ts';
import { idOf } from '../../journal/ids.ts';
import { advance } from '../advance.ts';
import { MOST_LOSSES } from '../retries.ts';
import type { Transition } from '../transition.ts';
import { close, rate, resolve, tell, update } from './backend.ts';
import { decide } from './decisions.ts';
import { answer, type Command, hashDetail, type Input, type InputAnswer, inputSchema } from './input.ts';
import { receiveMessage } from './messages.ts';
import { type ActionReads, preview, propose } from './proposals.ts';
import { report, resolveEffect } from './settlements.ts';
import { STAFF_COMMANDS } from './staff.ts';

export interface InputReads extends ActionReads {
  verify(token: string): Promise<CommandClaims | undefined>;
}

const COMMANDS: Record<
  Verb,
  (transition: Transition, command: Command, reads: ActionReads) => InputAnswer | Promise<InputAnswer>
> = {
  approve: decide,
  reject: decide,
  edit: decide,
  revoke: decide,
  propose,
  preview,
  recheck: resolveEffect,
  resend: resolveEffect,
  settle: resolveEffect,
  ...STAFF_COMMANDS,
};

/** The id under which an input is answered, once. */
function inputIdOf(raw: unknown): string {
  const { data: input } = inputSchema.safeParse(raw);
  if (input?.kind === 'message') return idOf.message(input.principal.id, input.message.id);
  return idSchema.safeParse(property(raw, 'id')).data ?? deriveId('malformed', JSON.stringify(raw) ?? '');
}

/** For an input that handling throws on. Trying it for ever would hold up every input behind it. */
export function refuseInput(transition: Transition, raw: unknown): void {
  const kind = property(raw, 'kind') === 'message' ? 'message' : 'signal';
  transition.append({
    type: 'input_answered',
    inputId: inputIdOf(raw),
    kind,
    ...answer('invalid', 'unprocessable'),
  });
}

/** Counts an attempt at an input that no earlier one got answered, and gives the input up after too many. */
export function noteAttempt(transition: Transition, raw: unknown): void {
  const { answers, inputAttempts } = transition.state;
  const inputId = inputIdOf(raw);
  if (property(raw, 'kind') === 'wake' || answers.has(inputId)) return;
  if ((inputAttempts.get(inputId) ?? 0) < MOST_LOSSES)
    transition.append({ type: 'input_attempted', inputId });
  else refuseInput(transition, raw);
}

/** Handles one input, once. Whatever it holds, the journal gets an answer to it. */
export async function receiveInput(transition: Transition, raw: unknown, reads: InputReads): Promise<void> {
  const { data: input } = inputSchema.safeParse(raw);
  if (input?.kind === 'wake') return;
  const inputId = inputIdOf(raw);
  const earlier = transition.state.answers.get(inputId);
  if (earlier?.reason === 'unprocessable') return;
  // No turn starts between messages that came together, so that one turn reads them all.
  if (input?.kind === 'message') return receiveMessage(transition, input);

  // A fact has the sender's own id, so like a message it may be sent again after a refusal.
  if (earlier && (input?.kind !== 'fact' || earlier.result === 'accepted')) return;
  transition.append({ type: 'input_answered', inputId, ...(await answerTo(transition, input, reads)) });
  advance(transition);
}

async function answerTo(
  transition: Transition,
  input: Exclude<Input, { kind: 'message' | 'wake' }> | undefined,
  reads: InputReads,
): Promise<Omit<NewEvent<'input_answered'>, 'type' | 'inputId'>> {
  const { state } = transition;
  const absent = !state.opened ? answer('not_found') : state.erased ? answer('closed', 'erased') : undefined;
  switch (input?.kind) {
    case undefined:
      return { kind: 'signal', ...answer('invalid', 'malformed') };
    case 'refused':
      return {
        kind: input.signal === 'message' ? 'message' : 'signal',
        subject: input.signal,
        ...answer('invalid', input.reason),
      };
    case 'cancel':
      return { kind: input.kind, ...(absent ?? close(transition, input.reason)) };
    case 'resolve':
      return { kind: input.kind, ...(absent ?? resolve(transition, { how: input.how, source: 'backend' })) };
    case 'report':
      return { kind: input.kind, subject: input.effectId, ...(absent ?? report(transition, input)) };
    case 'fact':
      return { kind: input.kind, ...(absent ?? tell(transition, input)) };
    case 'update':
      return { kind: input.kind, ...(absent ?? update(transition, input)) };
    case 'rating':
      return { kind: input.kind, ...(absent ?? rate(transition, input)) };
    case 'decision':
    case 'command': {
      const { id, token, detail } = input;
      const claims = await reads.verify(token);
      // `order` is how the journal spells a signed command whose verb cannot be trusted.
      if (claims?.id !== id || claims.ticket !== state.key || claims.detailHash !== hashDetail(detail))
        return { kind: 'order', ...answer('forbidden', 'invalid_signature') };
      const given = absent ?? (await COMMANDS[claims.verb](transition, { claims, token, detail }, reads));
      return { kind: claims.verb, subject: claims.subject, by: claims.approver, token, ...given };
    }
  }
}
