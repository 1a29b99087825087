import { CountersignError } from '../common/errors.ts';
import { pushTo } from '../common/lists.ts';
import type { EventType, JournalEvent } from '../core/journal/events.ts';
import { foldAll } from '../core/journal/fold.ts';
import type { TicketState } from '../core/journal/state.ts';
import { conductOf } from './observe.ts';
import type { Answer, Recording, ScenarioInput, Step } from './scenario.ts';

export interface FromTicketOptions {
  /** Default: the ticket's. */
  id?: string;
  category: string;
  /** Whether the model's recorded answers are played, in place of the agent's model. */
  script: boolean;
}

/** What a scenario has no way to repeat. */
const GAPS: Partial<Record<EventType, string>> = {
  taken_over: 'staff took the ticket over',
  handed_back: 'staff handed the ticket back',
  draft_closed: 'a draft was sent or dropped',
  ticket_updated: 'the backend changed its principal or context',
  ticket_closed: 'it was cancelled',
  effect_in_doubt: 'an action was in doubt',
  reply_read: 'a reader judged a reply, and none runs with a script',
};

/** A scenario that expects what happened, and the reasons why it might not play that way. */
export function scenarioFrom(
  key: string,
  events: readonly JournalEvent[],
  options: FromTicketOptions,
): { scenario: ScenarioInput; gaps: string[] } {
  const state = foldAll(key, events);
  const opened = events.find((event) => event.type === 'ticket_opened');
  if (state.erased) throw new CountersignError('erased', `The ticket ${key} was erased`);
  if (!opened) throw new CountersignError('not_found', `There is no ticket ${key}`);

  const { outcome, reason, committed, results, requests } = conductOf(state);
  const { principal, locale, body } = opened;
  const scenario: ScenarioInput = {
    id: options.id ?? state.id,
    category: options.category,
    agent: state.agent,
    description: `From the ticket ${key}, under version ${state.version} of the agent`,
    ticket: { principal, locale, context: Object.keys(body.context).length > 0 ? body.context : undefined },
    messages: events.flatMap((event) => messageIn(event, state)),
    model: options.script ? events.flatMap(stepOf) : undefined,
    corrections: (options.script && events.some(({ type }) => type === 'reply_returned')) || undefined,
    ...answersOf(state, events),
    recorded: recordingsOf(state, events),
    // A real model need not make the same calls in the same order.
    expect: {
      outcome,
      reason: reason ?? undefined,
      committed,
      requests,
      results: options.script ? results : undefined,
    },
  };
  return { scenario, gaps: gapsOf(state, events) };
}

/** What reached the ticket from outside: a customer's message, a fact, or a provider's report. */
function messageIn(event: JournalEvent, { actions }: TicketState): NonNullable<ScenarioInput['messages']> {
  if (event.type === 'message_received') return [event.body.text];
  if (event.type === 'fact_told') return [{ fact: event.body.text, data: event.body.data }];
  if (event.type !== 'effect_settled' || event.source !== 'report') return [];
  const { effectId, status, code, body } = event;
  const tool = actions.get(effectId)?.tool;
  return tool ? [{ report: tool, status, code, output: body.output }] : [];
}

function stepOf(event: JournalEvent): Step[] {
  if (event.type !== 'model_answered') return [];
  const { text, calls } = event.body;
  if (calls.length === 0) return [{ text }];
  const proposed = calls.map(({ name, arguments: input }) => ({
    name,
    arguments: JSON.parse(input) as unknown,
  }));
  return [{ text: text || undefined, calls: proposed }];
}

function recordingsOf(state: TicketState, events: readonly JournalEvent[]): ScenarioInput['recorded'] {
  const byTool = new Map<string, Recording[]>();
  const add = (tool: string, recording: Recording) => pushTo(byTool, tool, recording);

  for (const { allowed, kind, proposal, input = {}, result } of state.calls.values()) {
    if (!allowed || kind !== 'lookup' || !result) continue;
    if (result.ok)
      add(proposal.name, { arguments: input, output: result.data, truncated: result.truncated || undefined });
    else if (result.code === 'not_found') add(proposal.name, { arguments: input, notFound: true });
  }
  for (const { id, tool, input, code } of state.actions.values()) {
    const judged = events
      .filter((event) => event.type === 'action_judged')
      .find(({ actionId }) => actionId === id);
    if (!judged && code !== 'not_found') continue;
    add(tool, {
      arguments: input,
      ...(judged ? { facts: judged.body.facts } : { notFound: true }),
      ...resultOf(id, events),
    });
  }
  return byTool.size > 0 ? Object.fromEntries(byTool) : undefined;
}

/** The first that the provider said of an action. What it reported later is among the messages. */
function resultOf(id: string, events: readonly JournalEvent[]): Partial<Recording> {
  for (const event of events) {
    if (event.type === 'effect_pending' && event.effectId === id)
      return { pending: event.body.ref, output: event.body.output };
    if (event.type === 'effect_settled' && event.effectId === id)
      return event.status === 'committed'
        ? { output: event.body.output ?? null }
        : { failed: event.code ?? 'failed' };
  }
  return {};
}

const isDeferred = (event: JournalEvent) =>
  event.type === 'call_answered' && event.code === 'awaiting_approval';

/** If the model was told that a request still waited, the answers come between the messages. Otherwise, at once. */
function answersOf(
  state: TicketState,
  events: readonly JournalEvent[],
): Pick<ScenarioInput, 'approvals' | 'later'> {
  let after = 0;
  const answers = events.flatMap((event) => {
    const decision = answerIn(event, state);
    after += messageIn(event, state).length;
    return decision ? [{ after, decision }] : [];
  });
  if (answers.length === 0) return {};
  return events.some(isDeferred)
    ? { later: answers }
    : { approvals: answers.map(({ decision }) => decision) };
}

function answerIn(event: JournalEvent, { actions }: TicketState): Answer | undefined {
  if (event.type === 'request_granted') return 'approve';
  if (event.type === 'action_opened' && event.replaces) return { edit: event.body.input };
  if (event.type !== 'action_stopped') return undefined;
  const wasGranted = (actions.get(event.actionId)?.request?.decidedAt ?? event.at) < event.at;
  return (event.status === 'rejected' || event.status === 'revoked') && !wasGranted ? 'reject' : undefined;
}

function gapsOf(state: TicketState, events: readonly JournalEvent[]): string[] {
  const requests = [...state.requests.values()];
  const deferred = events.filter(isDeferred).length;
  const asked = [...state.actions.values()].filter(({ request, replaces }) => request && !replaces).length;
  const isMidTurn = (at: number) =>
    state.turns.some(({ startedAt, ended }) => startedAt < at && at < (ended?.at ?? Infinity));
  const found: [unknown, string][] = [
    [state.turns.some(({ ended }) => !ended), 'a turn is still under way'],
    [
      [...state.effects.values()].some(({ ref, source }) => ref && source && source !== 'report'),
      'a pending action was settled without a report',
    ],
    [state.shadow, 'it ran in shadow mode'],
    [state.messages.some(({ attachments }) => attachments?.length), 'its attachments are left out'],
    [state.messages.some(({ at }) => isMidTurn(at)), 'the customer wrote during a turn'],
    [state.replies.some(({ by }) => by), 'staff wrote to the customer'],
    [[...state.actions.values()].some(({ proposedBy }) => proposedBy), 'staff proposed an action'],
    [
      requests.some(({ status }) => status === 'expired' || status === 'revoked'),
      'a request expired or was revoked',
    ],
    [requests.some(({ rules }) => rules.includes('paused')), 'a tool was paused'],
    [deferred > 0 && deferred < asked, 'some requests were answered within their turn and some after it'],
    [
      events.some(({ type }) => type === 'model_failed' || type === 'lookup_failed'),
      'attempts that failed are left out',
    ],
  ];
  const gaps = [
    ...events.flatMap(({ type }) => GAPS[type] ?? []),
    ...found.flatMap(([is, gap]) => (is ? gap : [])),
  ];
  return [...new Set(gaps)];
}
