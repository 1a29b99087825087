import { property } from '../../../common/errors.ts';
import { deriveId } from '../../../common/hash.ts';
import { idSchema } from '../../../common/identity.ts';
import type { CommandClaims } from '../../gateway/tokens.ts';
import { idOf } from '../../journal/ids.ts';
import type { Verb } from '../../../common/vocabulary.ts';
import { advance } from '../advance.ts';
import type { Transition } from '../transition.ts';
import { decide, type Inquiry, type Order } from './decisions.ts';
import { hashDetail, type Input, inputSchema, type Ruling, ruling } from './input.ts';
import { receiveMessage } from './messages.ts';
import { cancel, closeDraft, controlTicket, report, resolveEffect } from './commands.ts';

export interface Reception extends Inquiry {
  verify(token: string): Promise<CommandClaims | undefined>;
}

const HANDLERS: Record<
  Verb,
  (transition: Transition, order: Order, inquiry: Inquiry) => Ruling | Promise<Ruling>
> = {
  approve: decide,
  reject: decide,
  edit: decide,
  revoke: decide,
  recheck: resolveEffect,
  resend: resolveEffect,
  settle: resolveEffect,
  send_draft: closeDraft,
  drop_draft: closeDraft,
  take_over: controlTicket,
  hand_back: controlTicket,
  reply: controlTicket,
};

function inputIdOf(raw: unknown): string {
  const { data: input } = inputSchema.safeParse(raw);
  if (input?.kind === 'message') return idOf.message(input.principal.id, input.message.id);
  return idSchema.safeParse(property(raw, 'id')).data ?? deriveId('malformed', JSON.stringify(raw) ?? '');
}

/** For an input that handling throws on. Trying it for ever would hold up every input behind it. */
export function refuseInput(transition: Transition, raw: unknown): void {
  const kind = property(raw, 'kind') === 'message' ? 'message' : 'order';
  transition.append({
    type: 'input_answered',
    inputId: inputIdOf(raw),
    kind,
    ...ruling('invalid', 'unprocessable'),
  });
}

/** Handles one input, once. Whatever it holds, the journal gets an answer to it. */
export async function receiveInput(
  transition: Transition,
  raw: unknown,
  reception: Reception,
): Promise<void> {
  const { data: input } = inputSchema.safeParse(raw);
  if (input?.kind === 'wake') return;
  // No turn starts between messages that came together, so that one turn reads them all.
  if (input?.kind === 'message') return receiveMessage(transition, input);

  const inputId = inputIdOf(raw);
  if (transition.state.answers.has(inputId)) return;
  transition.append({ type: 'input_answered', inputId, ...(await answerTo(transition, input, reception)) });
  advance(transition);
}

async function answerTo(
  transition: Transition,
  input: Input<'order' | 'cancel' | 'report'> | undefined,
  reception: Reception,
) {
  const { state } = transition;
  if (!input) return { kind: 'order' as const, ...ruling('invalid', 'malformed') };
  const absent = !state.opened ? ruling('not_found') : state.erased ? ruling('closed', 'erased') : undefined;
  if (input.kind === 'cancel') return { kind: input.kind, ...(absent ?? cancel(transition, input)) };
  if (input.kind === 'report') {
    return { kind: input.kind, subject: input.effectId, ...(absent ?? report(transition, input)) };
  }

  const { id, token, detail } = input;
  const claims = await reception.verify(token);
  if (claims?.id !== id || claims.ticket !== state.key || claims.detailHash !== hashDetail(detail)) {
    return { kind: input.kind, ...ruling('forbidden', 'invalid_signature') };
  }
  const answer = absent ?? (await HANDLERS[claims.verb](transition, { claims, token, detail }, reception));
  return { kind: claims.verb, subject: claims.subject, by: claims.approver, token, ...answer };
}
