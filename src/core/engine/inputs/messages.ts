import type { ResolvedAgent } from '../../../agent/resolved.ts';
import { BOUNDS } from '../../../common/bounds.ts';
import { hashOf, isCanonical } from '../../../common/hash.ts';
import { isRecord, type JsonObject, toJson } from '../../../common/json.ts';
import { idOf } from '../../journal/ids.ts';
import { ownMessages } from '../../journal/queries.ts';
import type { TicketState } from '../../journal/state.ts';
import type { Transition } from '../transition.ts';
import { ACCEPTED, type Input, type InputAnswer, answer } from './input.ts';

type Message = Input<'message'>;

/** A refused message may be sent again: only an accepted one is a duplicate. */
export function receiveMessage(transition: Transition, input: Message): void {
  const { state } = transition;
  const { principal, message } = input;
  const inputId = idOf.message(principal.id, message.id);
  if (state.answers.get(inputId)?.result === 'accepted') return;

  const refusal =
    sizeRefusal(state, message) ?? (state.opened ? refusalOf(transition, input) : open(transition, input));
  if (refusal) {
    // No ticket names the sender of a refused start, and an erasure of theirs must find its history.
    const by = state.opened
      ? undefined
      : { kind: 'customer' as const, tenant: principal.tenant, id: principal.id };
    return transition.append({ type: 'input_answered', inputId, kind: 'message', by, ...refusal });
  }
  // It first came from the visitor whom this customer was.
  if (
    state.customerSince > 0 &&
    ownMessages(state).some(({ id, text }) => id === message.id && text === message.text)
  )
    return transition.append({ type: 'input_answered', inputId, kind: 'message', ...ACCEPTED });

  if (state.resolution) transition.append({ type: 'ticket_reopened', cause: 'message' });
  if (principal.scopes.some((scope) => !state.principal.scopes.includes(scope)))
    transition.append({
      type: 'ticket_updated',
      principal,
      locale: state.locale,
      body: { context: state.context },
    });
  transition.append({ type: 'message_received', inputId, body: message });
}

/** The client refuses most of these sooner. Other senders of the signal meet the same limits here. */
function sizeRefusal({ messages }: TicketState, message: Message['message']): InputAnswer | undefined {
  if (!message.text.trim() && !message.attachments?.length) return answer('invalid', 'empty_text');
  const attached = [...messages, message].flatMap(({ attachments = [] }) => attachments);
  const isTooLarge =
    [message.text, message.fullText ?? ''].some((text) => Buffer.byteLength(text) > BOUNDS.messageBytes) ||
    (!!message.attachments?.length &&
      attached.reduce((sum, { bytes }) => sum + bytes, 0) > BOUNDS.attachmentBytesPerTicket);
  return isTooLarge ? answer('invalid', 'too_large') : undefined;
}

function open(transition: Transition, { principal, opening }: Message): InputAnswer | undefined {
  const { state, host } = transition;
  if (principal.tenant !== state.principal.tenant) return answer('forbidden', 'wrong_principal');
  if (!opening) return answer('not_found', 'not_found');
  const agent = host.agentFor(opening.agent, state.key);
  if (!agent) return answer('invalid', 'unknown_agent');
  const context = parseContext(transition, agent, opening.context);
  if (typeof context === 'string') return answer('invalid', `invalid_context: ${context}`);

  transition.append({
    type: 'ticket_opened',
    agent: opening.agent,
    principal,
    shadow: agent.shadow,
    locale: opening.locale ?? agent.locale,
    body: { context },
  });
  return undefined;
}

function refusalOf(transition: Transition, { principal, opening }: Message): InputAnswer | undefined {
  const { state, agent } = transition;
  const own = state.principal;
  if (principal.tenant !== own.tenant || principal.id !== own.id)
    return answer('forbidden', 'wrong_principal');
  if (state.holder === 'closed') return answer('closed', state.erased ? 'erased' : 'closed');

  // A sender with fewer scopes must not steer an agent that has more.
  const hasScopes = own.scopes.every((scope) => principal.scopes.includes(scope));
  const isSameTicket =
    !opening ||
    (opening.agent === state.agent &&
      hashOf(parseContext(transition, agent, opening.context)) === hashOf(state.context));
  return hasScopes && isSameTicket ? undefined : answer('invalid', 'ticket_mismatch');
}

/** The context, or what is wrong with it. That names fields and never values, since it is not content. */
export function parseContext(
  transition: Transition,
  agent: ResolvedAgent,
  raw: JsonObject = {},
): JsonObject | string {
  const parsed = transition.guard('the context schema', () => {
    const result = agent.context?.safeParse(raw);
    return result?.error ?? { context: toJson(result ? result.data : raw) };
  });
  if (!parsed) return 'the schema threw';
  if ('context' in parsed) {
    if (!isCanonical(parsed.context)) return 'it holds a lone surrogate';
    return isRecord(parsed.context) ? parsed.context : {};
  }
  return parsed.issues
    .slice(0, 5)
    .map(({ path, code }) => `${String(path[0] ?? 'context').slice(0, 64)} (${code})`)
    .join(', ')
    .toWellFormed();
}
