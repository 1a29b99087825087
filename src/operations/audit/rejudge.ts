import { BUILT_IN } from '../../agent/offer.ts';
import { messageOf } from '../../common/errors.ts';
import { type Case, judge, lookupVerdict, recordedPolicy } from '../../core/gateway/judge.ts';
import { isRefusal, type Refusal, screen } from '../../core/gateway/screen.ts';
import type { JournalEvent } from '../../core/journal/events.ts';
import { actionOf, asSeenBy, callOf } from '../../core/journal/queries.ts';
import type { CallState, TicketState } from '../../core/journal/state.ts';

export type Rules = Case['agent'];

/** A recorded decision beside the one that today's rules give, each in words that can be compared. */
export interface Rejudged {
  call: string;
  tool: string;
  input: unknown;
  before: string;
  after: string;
  /** Rules that asked too, and that are not run again, such as a limit. */
  alsoAsked?: string[];
}

/** The engine's own demands that depend only on the tool and the ticket. */
const DOUBTS = ['high_impact', 'provenance'];
/** Refusals that came from the budget or the moment, and not from a rule in the config. */
const CIRCUMSTANTIAL = ['call_limit', 'repeated_action', 'already_rejected', 'paused'];

const codeOf = ({ reason, outcome }: Refusal) => reason ?? outcome;

/** `state` is the ticket as it stood at `event`. Nothing comes of an event that is no decision. */
export function rejudge(rules: Rules, state: TicketState, event: JournalEvent): Rejudged | undefined {
  if (event.type === 'action_judged') return rejudgeAction(rules, state, event);
  if (event.type !== 'lookup_allowed' && event.type !== 'call_denied') return undefined;
  const call = callOf(state, event.callId);
  if (call.actionId || Object.hasOwn(BUILT_IN, call.proposal.name)) return undefined;
  if (event.type === 'lookup_allowed') return rejudgeCall(rules, state, call, 'allow');
  return CIRCUMSTANTIAL.includes(codeOf(event))
    ? undefined
    : rejudgeCall(rules, state, call, `deny ${codeOf(event)}`);
}

function rejudgeCall(rules: Rules, state: TicketState, call: CallState, before: string): Rejudged {
  const { name } = call.proposal;
  const input: unknown = JSON.parse(call.proposal.arguments);
  const after = caught(() => {
    const screened = screen(rules, state, name, input);
    if (isRefusal(screened)) return `deny ${codeOf(screened)}`;
    if (screened.tool.kind === 'action')
      return 'unknown: it now reaches a policy, and no facts were recorded';
    const verdict = lookupVerdict(rules, screened.tool, screened.input, state);
    return verdict.kind === 'deny' ? `deny ${verdict.code}` : 'allow';
  });
  return { call: call.id, tool: name, input, before, after };
}

function rejudgeAction(agent: Rules, ticket: TicketState, event: JournalEvent<'action_judged'>): Rejudged {
  const action = actionOf(ticket, event.actionId);
  const { id, tool: name, input } = action;
  const state = asSeenBy(ticket, action);
  // After a limit's denial, the record does not say what else would have asked.
  const doubts = (rules: readonly string[]) =>
    event.verdict === 'deny' && event.policy.kind !== 'deny'
      ? []
      : DOUBTS.filter((rule) => rules.includes(rule));

  const after = caught(() => {
    const screened = screen(agent, state, name, input);
    if (isRefusal(screened)) return `deny ${codeOf(screened)}`;
    const { tool, digest } = screened;
    if (tool.kind !== 'action') return 'unknown: the tool is now a lookup';
    const subject = { agent, state, name, tool, input: screened.input, digest, facts: event.body.facts };
    const { policy, asks } = judge(subject, { resource: event.resource, isPaused: false, exceeded: [] });
    return inWords(recordedPolicy(policy, agent.staffRole), doubts(asks.map(({ rule = '' }) => rule)));
  });
  // Where the policy asked, its rules come first.
  const others = event.rules
    .slice(event.policy.kind === 'ask' ? (event.policy.rules?.length ?? 1) : 0)
    .filter((rule) => !DOUBTS.includes(rule));
  const alsoAsked = event.verdict === 'ask' && others.length > 0 ? others : undefined;
  return {
    call: id,
    tool: name,
    input,
    before: inWords(event.policy, doubts(event.rules)),
    after,
    alsoAsked,
  };
}

function inWords(policy: JournalEvent<'action_judged'>['policy'], doubts: readonly string[]): string {
  if (policy.kind === 'deny') return `deny ${policy.code}`;
  if (policy.kind === 'allow') return doubts.length > 0 ? `ask a person (${doubts.join(', ')})` : 'allow';
  const needs = [policy.need, ...(policy.also ?? [])];
  return `ask ${needs.map(({ role, count }) => (count === 1 ? role : `${count} of ${role}`)).join(' and ')}`;
}

/** A policy that throws on old facts would fail live tickets too, so that is a change worth listing. */
function caught(decide: () => string): string {
  try {
    return decide();
  } catch (error) {
    return `error: ${messageOf(error)}`;
  }
}
