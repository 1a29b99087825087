import type { CallResult, Outcome } from '../../common/vocabulary.ts';
import { actionOf, isUnused, openCalls, openTurn, resultOf } from '../journal/queries.ts';
import type { ActionState } from '../journal/state.ts';
import { composeNotice, composeReply } from './replies.ts';
import type { Transition } from './transition.ts';

// The ways in which the agent's work stops short of an answer.

/** It rests on the model's word alone: no person has proposed it, or been asked to sign it. */
export const isModelsOwn = ({ request, proposedBy }: ActionState) => !request && !proposedBy;

export function voidAction(transition: Transition, { id }: ActionState, code: string, hint?: string): void {
  transition.append({ type: 'action_stopped', actionId: id, status: 'voided', code, body: { hint } });
}

/** Gives each open call its one result, and ends the turn if one is open. Requests stay open. */
export function stopAgent(transition: Transition, outcome: Outcome, reason?: string): void {
  const { state } = transition;
  for (const action of state.actions.values())
    if (isUnused(action) && isModelsOwn(action)) voidAction(transition, action, reason ?? outcome);
  for (const { id, actionId } of openCalls(state)) {
    const result: CallResult = actionId
      ? resultOf(state, actionOf(state, actionId))
      : { ok: false, code: 'not_run' };
    answerCall(transition, id, result, { final: true });
  }
  const turnId = openTurn(state)?.id;
  if (!turnId) return;
  // After a takeover they follow by themselves, and an overtaken turn's go with the next one's answer.
  if (state.holder !== 'takeover' && outcome !== 'overtaken') composeReply(transition, { turnId });
  transition.append({ type: 'turn_ended', turnId, outcome, reason });
}

/** Passes the ticket to people, and tells the customer. The agent is silent until one of them hands it back. */
export function handOver(
  transition: Transition,
  outcome: Outcome,
  reason?: string,
  { note, isSilent }: { note?: string; isSilent?: boolean } = {},
): void {
  const { state, agent } = transition;
  const isNews = state.holder === 'agent' && !isSilent;
  stopAgent(transition, outcome, reason);
  transition.append({ type: 'handed_over', outcome, reason, body: { unknowns: agent.unknowns, note } });
  if (isNews) composeNotice(transition, 'handed_over');
}

export function deny(transition: Transition, { id }: ActionState, code: string, hint?: string): void {
  transition.append({ type: 'action_stopped', actionId: id, status: 'denied', code, body: { hint } });
}

/** The stored action or its approval is not what was signed, which no model or approver can cause. */
export function raiseAlarm(transition: Transition, action: ActionState, code: string): void {
  deny(transition, action, code);
  handOver(transition, 'failed', code);
}

/** The action's own code is broken. A request is not lost to that: it waits until the ticket is handed back. */
export function breakDown(transition: Transition, action: ActionState, code = 'adapter_or_tool_error'): void {
  if (action.request) transition.append({ type: 'facts_failed', actionId: action.id, code });
  else voidAction(transition, action, code);
  handOver(transition, 'failed', code);
}

export const failOnBug = (transition: Transition) => handOver(transition, 'failed', 'adapter_or_tool_error');

export function answerCall(
  transition: Transition,
  callId: string,
  result: CallResult,
  { final, tookMs }: { final?: true; tookMs?: number } = {},
): void {
  const code = result.ok ? 'ok' : result.code;
  transition.append({ type: 'call_answered', callId, code, final, tookMs, body: { result } });
}
