import { z } from 'zod';
import type { Ending, Records } from '../../agent/finish.ts';
import { idSchema } from '../../common/identity.ts';
import { copyOf, toJson } from '../../common/json.ts';
import { validate } from '../../common/validate.ts';
import { instructionsOf } from '../gateway/judge.ts';
import { idOf } from '../journal/ids.ts';
import {
  awaitsStaff,
  callOf,
  lastStep,
  lastTurn,
  needsAttention,
  overtakenTurns,
  ownActions,
  ownMessages,
  unansweredMessages,
} from '../journal/queries.ts';
import { exhaustion } from './budget.ts';
import { failOnBug, handOver } from './endings.ts';
import { stopsForPause } from './pause.ts';
import { dueReceipts, composeNotice, composeReply } from './replies.ts';
import type { Transition } from './transition.ts';

const data = z.unknown().transform(toJson).optional();
const sentences = z.array(z.string()).optional();
const endingSchema = z.discriminatedUnion('outcome', [
  z.object({ outcome: z.literal('replied'), text: z.string(), data, unchecked: sentences }),
  z.object({
    outcome: z.literal('draft'),
    text: z.string(),
    data,
    reason: idSchema.optional(),
    findings: sentences,
  }),
  z.object({ outcome: z.enum(['handoff_requested', 'unresolved']), reason: idSchema.optional() }),
]);

type Reply = Extract<Ending, { outcome: 'replied' }>;
type Draft = Extract<Ending, { outcome: 'draft' }>;

/** The model has stopped. The agent's `finish` checks its words, then the reader where need be. */
export function finishTurn(transition: Transition, text: string): void {
  const { agent, state } = transition;
  const { reading } = lastStep(state);
  if ((reading && !reading.verdict) || stopsForPause(transition)) return;

  const ending: Ending | undefined = transition.guard('finish', () =>
    validate(endingSchema, agent.finish(text, recordsOf(transition)), "finish's ending"),
  );
  if (!ending) return failOnBug(transition);
  if (!('text' in ending)) return handOver(transition, ending.outcome, ending.reason);
  if (ending.outcome === 'draft') return hold(transition, ending);
  if (ending.unchecked?.length) return consultReader(transition, ending, ending.unchecked);
  send(transition, ending);
}

/** The reader can hold a reply, and never release one that the rules hold. */
function consultReader(transition: Transition, reply: Reply, unchecked: readonly string[]): void {
  const { state, agent } = transition;
  const { id: stepId, reading } = lastStep(state);
  const held = { outcome: 'draft', text: reply.text, data: reply.data } as const;
  // A verdict is on one text, against the journal as it then stood.
  if (reading?.verdict && reading.text === reply.text && reading.seq > lastChangeOf(transition)) {
    const { findings } = reading.verdict;
    if (findings?.length === 0) return send(transition, reply);
    return hold(transition, { ...held, reason: findings ? 'unsupported_statement' : 'unread', findings });
  }
  if (!agent.reader || exhaustion(transition)) return hold(transition, { ...held, reason: 'unread' });
  transition.append({ type: 'reading_requested', stepId, body: { text: reply.text, unchecked } });
}

const lastChangeOf = ({ state }: Transition) =>
  Math.max(0, ...ownActions(state).map(({ newsSeq = 0 }) => newsSeq));

function send(transition: Transition, { text, data }: Reply): void {
  const { state } = transition;
  const isEmpty = !text.trim() && data === undefined && dueReceipts(state).length === 0;
  if (isEmpty && unansweredMessages(state).length > 0)
    return handOver(transition, 'unresolved', 'empty_reply');
  const turnId = lastTurn(state).id;
  composeReply(transition, { turnId, text, data });
  transition.append({ type: 'turn_ended', turnId, outcome: 'replied' });
}

/** A reply that a check has faulted goes back to the model once. After that, a person gets it. */
function hold(transition: Transition, { text, data, reason, findings = [] }: Draft): void {
  const { state, agent } = transition;
  const { id: turnId, wasReturned } = lastTurn(state);
  if (findings.length > 0 && agent.correctsItself && !wasReturned && !exhaustion(transition))
    return transition.append({
      type: 'reply_returned',
      stepId: lastStep(state).id,
      reason,
      body: { findings },
    });

  composeReply(transition, { turnId });
  transition.append({
    type: 'draft_held',
    draftId: idOf.draft(turnId),
    turnId,
    reason,
    body: { text, data, findings },
  });
  transition.append({ type: 'turn_ended', turnId, outcome: 'draft', reason });
  composeNotice(transition, 'held');
}

/** What the journal knows, for the checks of a reply. Throws what the agent's instructions throw. */
export function recordsOf({ state, agent }: Transition): Records {
  const turns = [...overtakenTurns(state), lastTurn(state)];
  const untold = new Set(dueReceipts(state).map(({ actionId }) => actionId));
  return copyOf({
    principal: state.principal,
    context: state.context,
    locale: state.locale,
    instructions: instructionsOf(agent, state),
    hasReader: agent.reader !== undefined,
    queued:
      [...state.requests.values()].some(
        (request) => request.status === 'open' && awaitsStaff(state, request),
      ) || [...state.effects.values()].some(needsAttention),
    messages: ownMessages(state, 0, state.read).map(({ text }) => text),
    staffReplies: state.replies.filter(({ by, isWithheld }) => by && !isWithheld).map(({ text }) => text),
    evidence: state.evidence,
    calls: turns
      .flatMap(({ calls }) => calls)
      .flatMap(({ proposal, kind, input, result }) =>
        result ? [{ tool: proposal.name, kind, input, result }] : [],
      ),
    actions: ownActions(state).map(({ id, tool, input, status, judged, callId }) => ({
      tool,
      input,
      status,
      summary: judged?.summary,
      money: judged?.money,
      facts: judged?.facts,
      output: state.effects.get(id)?.output,
      recent: untold.has(id) || turns.some((turn) => turn.id === callOf(state, callId).turnId),
    })),
    tools: [...agent.tools]
      .filter(([, { kind }]) => kind === 'action')
      .map(([name, { description }]) => ({ name, description })),
  });
}
