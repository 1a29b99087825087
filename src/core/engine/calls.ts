import { BUILT_IN } from '../../agent/offer.ts';
import { property } from '../../common/errors.ts';
import { hashOf, sha256 } from '../../common/hash.ts';
import { parseArguments } from '../gateway/arguments.ts';
import { lookupVerdict } from '../gateway/judge.ts';
import { denied, isRefusal, type Refusal, screen, type Screened } from '../gateway/screen.ts';
import {
  actionOf,
  hasUnread,
  isHeldByMessages,
  isUnused,
  lastTurn,
  liveAction,
  openCalls,
  openTurn,
  resultOf,
} from '../journal/queries.ts';
import type { ActionState, CallState, TicketState } from '../journal/state.ts';
import { UNKNOWN_TOOL } from '../../common/vocabulary.ts';
import { hasCallLeft } from './budget.ts';
import { answerCall, failOnBug, handOver } from './endings.ts';
import type { Transition } from './transition.ts';

/** An action that stops for one of these was not refused: its facts could not be had. */
const NOT_REFUSALS = ['not_found', 'lookup_timeout', 'lookup_unavailable'];

/** Takes the step's calls through the gateway in order. Lookups run side by side; all else waits its turn. */
export function gateCalls(transition: Transition): void {
  let isBehindLookup = false;
  for (const call of openCalls(transition.state)) {
    if (call.actionId) answerAction(transition, call, actionOf(transition.state, call.actionId));
    else if (!call.digest) admit(transition, call, isBehindLookup);

    if (!openTurn(transition.state) || !(call.result ?? call.allowed)) return;
    isBehindLookup ||= !call.result;
  }
}

function admit(transition: Transition, call: CallState, isBehindLookup: boolean): void {
  const { name, arguments: text } = call.proposal;
  const raw: unknown = JSON.parse(text);
  if (name === 'handoff' || name === 'withdraw') {
    if (!isBehindLookup) (name === 'handoff' ? handoff : withdraw)(transition, call, raw);
    return;
  }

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
  const verdict = lookupVerdict(tool, input, state);
  if (verdict.kind === 'deny') return { screened, refusal: denied(verdict.code, verdict.hint) };
  return { screened, refusal: transition.isPaused(name) ? denied('paused') : undefined };
}

export const wasRejected = ({ actions }: TicketState, digest: string) =>
  [...actions.values()].some((action) => action.digest === digest && action.status === 'rejected');

function propose(transition: Transition, call: CallState, screened?: Screened): void {
  const { name, arguments: text } = call.proposal;
  const isKnown = transition.agent.tools.has(name) || Object.hasOwn(BUILT_IN, name);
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

/** When the turn stops waiting for this action's approver, if it is waiting for one. */
export function holdEnd({ state, agent }: Transition, action: ActionState): number | undefined {
  const isDelayed = action.factsFailures > 0 || isHeldByMessages(state, action);
  const waits = action.status === 'requested' || (action.status === 'granted' && action.request && isDelayed);
  if (!waits) return undefined;
  return hasUnread(state) ? 0 : (lastTurn(state).step?.answer?.at ?? 0) + agent.holdMs;
}

function answerAction(transition: Transition, call: CallState, action: ActionState): void {
  const { status, code = status, hint } = action;
  if (status === 'sending') return;
  if (isUnused(action) && transition.now < (holdEnd(transition, action) ?? Infinity)) return;
  if (status === 'denied' && !NOT_REFUSALS.includes(code)) refuse(transition, call, denied(code, hint));
  else answerCall(transition, call.id, resultOf(transition.state, action));
}

/** Takes any arguments: a model that wants a person should get one. */
function handoff(transition: Transition, call: CallState, raw: unknown): void {
  const reason = property(raw, 'reason');
  propose(transition, call);
  answerCall(transition, call.id, { ok: true, data: null }, { final: true });
  handOver(transition, 'handoff_requested', undefined, typeof reason === 'string' ? reason : undefined);
}

function withdraw(transition: Transition, call: CallState, raw: unknown): void {
  const { state } = transition;
  const isAffordable = hasCallLeft(transition);
  const parsed = parseArguments(BUILT_IN.withdraw.input, raw);
  propose(transition, call);
  if (!isAffordable) return refuse(transition, call, { outcome: 'call_limit' });
  if (!parsed.ok) return refuse(transition, call, { outcome: 'invalid_arguments', ...parsed });

  const request = [...state.requests.values()].find(({ id }) => id === parsed.input.request);
  if (!request) return answerCall(transition, call.id, { ok: false, code: 'not_found' });
  let action = actionOf(state, request.actionId);
  // The model may know only the request that an approver has since edited.
  for (const later of state.actions.values()) if (later.replaces === action.id) action = later;

  if (!isUnused(action))
    return answerCall(transition, call.id, { ok: false, code: 'too_late', hint: action.status });
  transition.append({
    type: 'action_stopped',
    actionId: action.id,
    status: 'withdrawn',
    code: 'withdrawn',
    body: {},
  });
  answerCall(transition, call.id, { ok: true, data: { withdrawn: request.id } });
}
