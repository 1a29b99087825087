import { z } from 'zod';
import type { Ending, Records } from '../../agent/finish.ts';
import { idSchema } from '../../common/identity.ts';
import { copyOf, toJson } from '../../common/json.ts';
import { validate } from '../../common/validate.ts';
import { idOf } from '../journal/ids.ts';
import { actionOf, callOf, isUnused, lastTurn, openCalls, openTurn, resultOf } from '../journal/queries.ts';
import type { CallResult, Outcome } from '../../common/vocabulary.ts';
import { dueReceipts, sendReply } from './replies.ts';
import type { Transition } from './transition.ts';

const data = z.unknown().transform(toJson).optional();
const endingSchema = z.discriminatedUnion('outcome', [
  z.object({ outcome: z.literal('replied'), text: z.string(), data }),
  z.object({
    outcome: z.literal('draft'),
    text: z.string(),
    data,
    reason: idSchema.optional(),
    findings: z.array(z.string()).optional(),
  }),
  z.object({ outcome: z.enum(['handoff_requested', 'unresolved']), reason: idSchema.optional() }),
]);

/** The model has stopped, and the agent's `finish` says what comes of its words. */
export function finishTurn(transition: Transition, text: string): void {
  const { agent, state } = transition;
  let ending: Ending | undefined = transition.guard('finish', () =>
    validate(endingSchema, agent.finish(text, recordsOf(transition)), "finish's ending"),
  );
  if (!ending) return failOnBug(transition);
  if (!('text' in ending)) return handOver(transition, ending.outcome, ending.reason);

  if (ending.outcome === 'replied') {
    const isEmpty = !ending.text.trim() && ending.data === undefined && dueReceipts(state).length === 0;
    if (isEmpty) return handOver(transition, 'unresolved', 'empty_reply');
    if (transition.isPaused()) ending = { ...ending, outcome: 'draft', reason: 'paused' };
  }

  const turnId = lastTurn(state).id;
  if (ending.outcome === 'replied') {
    sendReply(transition, { turnId, text: ending.text, data: ending.data });
    return transition.append({ type: 'turn_ended', turnId, outcome: 'replied' });
  }
  const { reason, findings = [] } = ending;
  const body = { text: ending.text, data: ending.data, findings };
  transition.append({ type: 'draft_held', draftId: idOf.draft(turnId), turnId, reason, body });
  sendReply(transition, { turnId });
  transition.append({ type: 'turn_ended', turnId, outcome: 'draft', reason });
}

function recordsOf({ state, agent }: Transition): Records {
  const turn = lastTurn(state);
  const untold = new Set(dueReceipts(state).map(({ actionId }) => actionId));
  return copyOf({
    principal: state.principal,
    context: state.context,
    instructions: agent.instructions,
    messages: state.messages.slice(0, state.read).map(({ text }) => text),
    staffReplies: state.replies.filter(({ by }) => by).map(({ text }) => text),
    evidence: state.evidence,
    calls: turn.calls.flatMap(({ proposal, kind, input, result }) =>
      result ? [{ tool: proposal.name, kind, input, result }] : [],
    ),
    actions: [...state.actions.values()].map(({ id, tool, input, status, judged, callId }) => ({
      tool,
      input,
      status,
      summary: judged?.summary,
      money: judged?.money,
      facts: judged?.facts,
      output: state.effects.get(id)?.output,
      recent: untold.has(id) || callOf(state, callId).turnId === turn.id,
    })),
    tools: [...agent.tools]
      .filter(([, { kind }]) => kind === 'action')
      .map(([name, { description }]) => ({ name, description })),
  });
}

/** Voids what is unused, gives each open call its one result, and ends the turn if one is open. */
export function stopAgent(transition: Transition, outcome: Outcome, reason?: string): void {
  const { state } = transition;
  for (const { id } of [...state.actions.values()].filter(isUnused)) {
    transition.append({
      type: 'action_stopped',
      actionId: id,
      status: 'voided',
      code: reason ?? outcome,
      body: {},
    });
  }
  for (const { id, actionId } of openCalls(state)) {
    const result: CallResult = actionId
      ? resultOf(state, actionOf(state, actionId))
      : { ok: false, code: 'not_run' };
    answerCall(transition, id, result, { final: true });
  }
  const turnId = openTurn(state)?.id;
  if (!turnId) return;
  if (state.holder !== 'takeover') sendReply(transition, { turnId });
  transition.append({ type: 'turn_ended', turnId, outcome, reason });
}

/** Passes the ticket to people. The agent is silent until one of them hands it back. */
export function handOver(transition: Transition, outcome: Outcome, reason?: string, note?: string): void {
  stopAgent(transition, outcome, reason);
  transition.append({
    type: 'handed_over',
    outcome,
    reason,
    body: { unknowns: transition.agent.unknowns, note },
  });
}

export const failOnBug = (transition: Transition) => handOver(transition, 'failed', 'adapter_or_tool_error');

export function answerCall(
  transition: Transition,
  callId: string,
  result: CallResult,
  { final }: { final?: true } = {},
): void {
  transition.append({
    type: 'call_answered',
    callId,
    code: result.ok ? 'ok' : result.code,
    final,
    body: { result },
  });
}
