import type { ResolvedAgent } from '../../../agent/resolved.ts';
import { hashOf, isCanonical } from '../../../common/hash.ts';
import { isRecord, type JsonObject, toJson } from '../../../common/json.ts';
import { idOf } from '../../journal/ids.ts';
import type { Transition } from '../transition.ts';
import { type Input, type Ruling, ruling } from './input.ts';

type Message = Input<'message'>;

/** A refused message may be sent again: only an accepted one is a duplicate. */
export function receiveMessage(transition: Transition, input: Message): void {
  const { state } = transition;
  const inputId = idOf.message(input.principal.id, input.message.id);
  if (state.answers.get(inputId)?.result === 'accepted') return;

  const refusal = state.opened ? refusalOf(transition, input) : open(transition, input);
  transition.append(
    refusal
      ? { type: 'input_answered', inputId, kind: 'message', ...refusal }
      : { type: 'message_received', inputId, body: input.message },
  );
}

function open(transition: Transition, { principal, opening }: Message): Ruling | undefined {
  const { state, surroundings } = transition;
  if (principal.tenant !== state.principal.tenant) return ruling('forbidden', 'wrong_principal');
  if (!opening) return ruling('not_found', 'not_found');
  const agent = surroundings.agentFor(opening.agent, state.key);
  if (!agent) return ruling('invalid', 'unknown_agent');
  const context = parseContext(transition, agent, opening.context);
  if (typeof context === 'string') return ruling('invalid', `invalid_context: ${context}`);

  transition.append({
    type: 'ticket_opened',
    agent: opening.agent,
    principal,
    shadow: agent.shadow,
    body: { context },
  });
  return undefined;
}

function refusalOf(transition: Transition, { principal, opening }: Message): Ruling | undefined {
  const { state, agent } = transition;
  const own = state.principal;
  if (principal.tenant !== own.tenant || principal.id !== own.id)
    return ruling('forbidden', 'wrong_principal');
  if (state.holder === 'closed') return ruling('closed', state.erased ? 'erased' : 'closed');

  // A sender with fewer scopes must not steer an agent that has more.
  const hasScopes = own.scopes.every((scope) => principal.scopes.includes(scope));
  const isSameTicket =
    !opening ||
    (opening.agent === state.agent &&
      hashOf(parseContext(transition, agent, opening.context)) === hashOf(state.context));
  return hasScopes && isSameTicket ? undefined : ruling('invalid', 'ticket_mismatch');
}

/** The context, or what is wrong with it. That names fields and never values, since it is not content. */
function parseContext(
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
