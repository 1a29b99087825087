import { BUILT_IN, canResolve } from '../../agent/offer.ts';
import { property } from '../../common/errors.ts';
import { hashOf, sha256 } from '../../common/hash.ts';
import { parseArguments } from '../gateway/arguments.ts';
import { lookupVerdict } from '../gateway/judge.ts';
import { denied, isRefusal, type Refusal, screen, type Screened } from '../gateway/screen.ts';
import {
  actionOf,
  awaitsCustomer,
  hasUnread,
  isHeldByMessages,
  isUnsent,
  isUnused,
  lastTurn,
  liveAction,
  openCalls,
  openTurn,
  resultOf,
} from '../journal/queries.ts';
import type { ActionState, CallState, TicketState } from '../journal/state.ts';
import { UNKNOWN_TOOL } from '../../common/vocabulary.ts';
import { leftOf } from './budget.ts';
import { failUnsent } from './effects.ts';
import { answerCall, failOnBug, handOver, isModelsOwn, voidAction } from './endings.ts';
import { unfinishedWorkOf } from './resolution.ts';
import type { Transition } from './transition.ts';

/** An action that stops for one of these was not refused: its facts could not be had. */
const NOT_REFUSALS = ['not_found', 'lookup_timeout', 'lookup_unavailable'];

const READ_FIRST =
  'Not done: the customer has written again. Read that, and call again if it is still wanted.';

const hasCallLeft = (transition: Transition) => leftOf(transition, 'calls') > 0;

function builtInOf({ agent }: Transition, name: string) {
  if (name === 'resolve') return canResolve(agent) ? resolve : undefined;
  return name === 'handoff' ? handoff : name === 'withdraw' ? withdraw : undefined;
}

/** Takes the step's calls through the gateway in order. Lookups run side by side; all else waits its turn. */
export function gateCalls(transition: Transition): void {
  let isBehindLookup = false;
  for (const call of openCalls(transition.state)) {
    if (!call.digest) admit(transition, call, isBehindLookup);
    if (call.actionId) answerAction(transition, call, actionOf(transition.state, call.actionId));

    if (!openTurn(transition.state) || !(call.result ?? call.allowed)) return;
    isBehindLookup ||= !call.result;
  }
}

function admit(transition: Transition, call: CallState, isBehindLookup: boolean): void {
  const { name, arguments: text } = call.proposal;
  const raw: unknown = JSON.parse(text);
  const builtIn = builtInOf(transition, name);
  if (builtIn) return isBehindLookup ? undefined : builtIn(transition, call, raw);

  const checked = transition.guard(`${name}'s schema or policy`, () => check(transition, name, raw));
  const isAllowedLookup = checked?.screened?.tool.kind === 'lookup' && !checked.refusal;
  if (isBehindLookup && !isAllowedLookup) return;
  propose(transition, call, checked?.screened);
  if (!checked) failOnBug(transition);
  else if (checked.refusal) refuse(transition, call, checked.refusal);
  else if (isAllowedLookup) transition.append({ type: 'lookup_allowed', callId: call.id });
  else if (checked.screened) openAction(transition, call, checked.screened);
}

function check(
  transition: Transition,
  name: string,
  raw: unknown,
): { screened?: Screened; refusal?: Refusal } {
  const { agent, state } = transition;
  if (!hasCallLeft(transition)) return { refusal: { outcome: 'call_limit' } };
  const screened = screen(agent, state, name, raw);
  if (isRefusal(screened)) return { refusal: screened };

  const { tool, input, digest } = screened;
  if (agent.stopOnRepeat && lastTurn(state).calls.some((earlier) => earlier.digest === digest)) {
    return { screened, refusal: { outcome: 'repeated_action' } };
  }
  if (tool.kind === 'action') {
    return { screened, refusal: wasRejected(state, digest) ? denied('already_rejected') : undefined };
  }
  const verdict = lookupVerdict(agent, tool, input, state);
  if (verdict.kind === 'deny') return { screened, refusal: denied(verdict.code, verdict.hint) };
  return { screened, refusal: transition.isPaused(name) ? denied('paused') : undefined };
}

export const wasRejected = ({ actions }: TicketState, digest: string) =>
  [...actions.values()].some((action) => action.digest === digest && action.status === 'rejected');

function propose(transition: Transition, call: CallState, screened?: Screened): void {
  const { name, arguments: text } = call.proposal;
  const isKnown = transition.agent.tools.has(name) || builtInOf(transition, name) !== undefined;
  transition.append({
    type: 'call_proposed',
    callId: call.id,
    tool: isKnown ? name : UNKNOWN_TOOL,
    // Arguments that were never parsed have no canonical form, so their text stands in.
    digest: screened?.digest ?? hashOf([sha256(name), sha256(text), transition.state.principal]),
    kind: screened?.tool.kind,
    spent: name !== 'handoff' && hasCallLeft(transition),
    body: { input: screened?.input },
  });
}

function refuse(transition: Transition, call: CallState, { outcome, reason, hint }: Refusal): void {
  const endsTurn = transition.agent.strict || outcome === 'call_limit' || outcome === 'repeated_action';
  transition.append({ type: 'call_denied', callId: call.id, outcome, reason });
  answerCall(
    transition,
    call.id,
    { ok: false, code: reason ?? outcome, hint },
    endsTurn ? { final: true } : {},
  );
  if (endsTurn) handOver(transition, outcome, reason);
}

function openAction(transition: Transition, call: CallState, { input, digest }: Screened): void {
  const twin = liveAction(transition.state, digest);
  transition.append(
    twin
      ? { type: 'call_joined', callId: call.id, actionId: twin.id }
      : { type: 'action_opened', actionId: call.id, tool: call.proposal.name, digest, body: { input } },
  );
}

/** When the turn stops waiting for this action, and answers that it is not done yet. Never, while it is quick. */
export function holdEnd({ state, agent }: Transition, action: ActionState): number | undefined {
  const { id, status, request, blockedOn, failingSince } = action;
  const effect = state.effects.get(id);
  if (effect) return effect.isDelayed || (hasUnread(state) && !effect.inFlight) ? 0 : undefined;
  if (!request)
    return blockedOn && failingSince !== undefined ? failingSince + agent.delayAfterMs : undefined;

  if (status === 'granted' && failingSince === undefined && !isHeldByMessages(state, action))
    return undefined;
  // The customer cannot confirm what they have not been asked.
  const mustAsk = status === 'requested' && awaitsCustomer(state, request) && !agent.holdsForCustomer;
  if (hasUnread(state) || mustAsk) return 0;
  return (lastTurn(state).step?.answer?.at ?? 0) + agent.holdMs;
}

function answerAction(transition: Transition, call: CallState, action: ActionState): void {
  const { state, now } = transition;
  // The model proposed it before it had read the latest message. With no signature at stake, it starts afresh.
  if (isUnused(action) && isModelsOwn(action) && hasUnread(state) && action.id === call.id)
    voidAction(transition, action, 'new_message', READ_FIRST);

  const { status, code = status, hint } = action;
  const isHeld = isUnused(action) && hasUnread(state) && !action.request;
  if (
    (isUnused(action) || status === 'sending') &&
    !isHeld &&
    now < (holdEnd(transition, action) ?? Infinity)
  )
    return;
  if (status === 'denied' && !NOT_REFUSALS.includes(code)) refuse(transition, call, denied(code, hint));
  else answerCall(transition, call.id, resultOf(transition.state, action));
}

/** Takes any arguments: a model that wants a person should get one. */
function handoff(transition: Transition, call: CallState, raw: unknown): void {
  const reason = property(raw, 'reason');
  propose(transition, call);
  answerCall(transition, call.id, { ok: true, data: null }, { final: true });
  handOver(transition, 'handoff_requested', undefined, {
    note: typeof reason === 'string' ? reason : undefined,
  });
}

function withdraw(transition: Transition, call: CallState, raw: unknown): void {
  const { state } = transition;
  const isAffordable = hasCallLeft(transition);
  const parsed = parseArguments(BUILT_IN.withdraw.input, raw);
  propose(transition, call);
  if (!isAffordable) return refuse(transition, call, { outcome: 'call_limit' });
  if (!parsed.ok) return refuse(transition, call, { outcome: 'invalid_arguments', ...parsed });

  const named = BUILT_IN.withdraw.input.parse(parsed.input).request;
  let action = state.actions.get(state.requests.get(named)?.actionId ?? named);
  if (!action) return answerCall(transition, call.id, { ok: false, code: 'not_found' });
  // The model may know only the request that an approver has since edited.
  for (const later of state.actions.values()) if (later.replaces === action.id) action = later;

  const effect = state.effects.get(action.id);
  if (isUnused(action))
    transition.append({
      type: 'action_stopped',
      actionId: action.id,
      status: 'withdrawn',
      code: 'withdrawn',
      body: {},
    });
  else if (effect && isUnsent(effect)) failUnsent(transition, effect, 'withdrawn');
  else return answerCall(transition, call.id, { ok: false, code: 'too_late', hint: action.status });
  answerCall(transition, call.id, { ok: true, data: { withdrawn: named } });
}

/** The ticket is resolved once the turn's answer has reached the customer. */
function resolve(transition: Transition, call: CallState): void {
  const { state } = transition;
  const isAffordable = hasCallLeft(transition);
  propose(transition, call);
  if (!isAffordable) return refuse(transition, call, { outcome: 'call_limit' });
  const obstacle = hasUnread(state) ? 'new_message' : unfinishedWorkOf(state);
  if (obstacle && obstacle !== 'delivering')
    return answerCall(transition, call.id, { ok: false, code: obstacle });
  transition.append({ type: 'resolution_requested', how: 'confirmed', source: 'agent' });
  answerCall(transition, call.id, { ok: true, data: null });
}
