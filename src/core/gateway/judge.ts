import { z } from 'zod';
import { verdictSchema } from '../../agent/check.ts';
import type { FactsContext, ToolContext } from '../../agent/context.ts';
import { allow, type Ask, ask, asksOf, type Deny, deny, type Verdict } from '../../agent/policy.ts';
import type { ResolvedAgent } from '../../agent/resolved.ts';
import type { Action, Lookup } from '../../agent/tools.ts';
import { CUSTOMER } from '../../common/identity.ts';
import { copyOf, type Json, type JsonObject } from '../../common/json.ts';
import { validate } from '../../common/validate.ts';
import type { JournalEvent } from '../journal/events.ts';
import { ownActions, ownMessages } from '../journal/queries.ts';
import { needOf } from '../journal/signers.ts';
import type { TicketState } from '../journal/state.ts';
import { type ActionStatus, BACKEND_TOOL, type Need, type Origin } from '../../common/vocabulary.ts';
import { holdsComposedLink, type Sources, traceOrigins } from './provenance.ts';

/** One action, with all that the rules may know about it. */
export interface Case {
  agent: Pick<ResolvedAgent, 'tools' | 'instructions' | 'staffRole'>;
  state: TicketState;
  name: string;
  tool: Action;
  input: JsonObject;
  digest: string;
  facts: Json;
}

export interface Judgement {
  /** The tool's own verdict. */
  policy: Verdict;
  /** A denial outranks every ask. With neither, the action is allowed. */
  denial?: Deny;
  asks: Ask[];
  origins: Origin[];
}

/** A copy each time, so that no callback can change what the next one sees. */
export function toolContext({ principal, id, agent, context, locale }: TicketState): ToolContext {
  return copyOf({ principal, ticket: { id, agent, context, locale } });
}

/** Throws what the agent's function throws. */
export function instructionsOf(
  { instructions }: Pick<ResolvedAgent, 'instructions'>,
  state: TicketState,
): string {
  if (typeof instructions === 'string') return instructions;
  const { principal, context, locale } = state;
  return validate(z.string().min(1), instructions(copyOf({ principal, context, locale })), 'instructions');
}

export function callbackArguments({
  state,
  input,
  facts,
}: Pick<Case, 'state' | 'input' | 'facts'>): [JsonObject, FactsContext<Json>] {
  return [copyOf(input), { ...toolContext(state), facts: copyOf(facts) }];
}

const checked = (verdict: unknown): Verdict => validate(verdictSchema, verdict, "A policy's verdict");

/** All that the model could have read. */
function sourcesOf(agent: Case['agent'], state: TicketState): Sources {
  return {
    messages: ownMessages(state).map(({ text }) => text),
    // The backend vouches for what it has told as it does for the context.
    context: {
      context: state.context,
      told: state.evidence.flatMap(({ tool, data }) => (tool === BACKEND_TOOL ? [data] : [])),
    },
    instructions: instructionsOf(agent, state),
    evidence: state.evidence,
    tools: agent.tools,
    outputs: ownActions(state).flatMap(({ id, tool: name, status }) => {
      const data = state.effects.get(id)?.output;
      return (status === 'committed' || status === 'pending') && data !== undefined
        ? [{ tool: name, data }]
        : [];
    }),
  };
}

const USE_KNOWN_LINKS = 'Pass a link exactly as you read it, with nothing added.';

export function lookupVerdict(
  agent: Case['agent'],
  tool: Lookup,
  input: JsonObject,
  state: TicketState,
): Verdict {
  const verdict = tool.policy ? checked(tool.policy(copyOf(input), toolContext(state))) : allow();
  if (verdict.kind === 'ask') throw new Error("A lookup's policy cannot ask: make the tool an action");
  if (verdict.kind === 'allow' && holdsComposedLink(input, () => sourcesOf(agent, state)))
    return deny('unknown_link', USE_KNOWN_LINKS);
  return verdict;
}

export function policyVerdict(subject: Pick<Case, 'state' | 'tool' | 'input' | 'facts'>): Verdict {
  return subject.tool.policy ? checked(subject.tool.policy(...callbackArguments(subject))) : ask();
}

/** The tool's own verdict, as the journal holds it. */
export function recordedPolicy(policy: Verdict, staffRole: string): JournalEvent<'action_judged'>['policy'] {
  if (policy.kind === 'allow') return policy;
  if (policy.kind === 'deny') return { kind: 'deny', code: policy.code };
  const need = needOf(policy, staffRole);
  if (!policy.also) return { kind: 'ask', need };
  const asks = asksOf(policy);
  const also = asks.slice(1).map((each) => needOf(each, staffRole));
  return { kind: 'ask', need, also, rules: rulesOf(asks) };
}

export const rulesOf = (asks: readonly Ask[]) => [...new Set(asks.map(({ rule }) => rule ?? 'policy'))];

export interface Circumstances {
  resource: string;
  isPaused: boolean;
  /** The verdict of each limit that the action would pass. */
  exceeded: readonly (Ask | Deny)[];
  /** Within the window, this was already done on the resource, by any ticket. */
  isRepeat?: boolean;
  /** Who had to sign what was refused on the resource in other tickets, within the window. */
  refusals?: readonly Need[];
}

/** The tool's policy, then limits, then the engine's own demands. Throws what user code throws. */
export function judge(subject: Case, circumstances: Circumstances): Judgement {
  const { resource, isPaused, exceeded, isRepeat, refusals = [] } = circumstances;
  const { agent, state, tool, input, digest } = subject;
  const policy = policyVerdict(subject);
  const origins = traceOrigins(tool, input, sourcesOf(agent, state));

  const verdicts = [policy, ...exceeded];
  const denial = verdicts.find((verdict) => verdict.kind === 'deny');
  if (denial) return { policy, denial, asks: [], origins };

  const asks = verdicts.flatMap(asksOf);
  // So that $60 refused does not come back as twice $30, in this ticket or in a new one.
  for (const { role, count } of [...refusedNeeds(state, resource), ...refusals])
    asks.push(ask({ role, signatures: count, rule: 'after_refusal' }));
  if (isPaused) asks.push(ask({ rule: 'paused' }));
  if (isRepeat || hasCommitted(state, digest)) asks.push(ask({ rule: 'repeat' }));

  // These ask for a member of staff to look, and one who already must sign will do.
  const doubts = [
    ...(tool.highImpact ? ['high_impact'] : []),
    ...(origins.some(({ from }) => from === 'free_text' || from === 'nowhere') ? ['provenance'] : []),
  ];
  const role = asks.find((each) => each.role !== CUSTOMER)?.role;
  return { policy, asks: [...asks, ...doubts.map((rule) => ask({ rule, role }))], origins };
}

function hasCommitted({ actions }: TicketState, digest: string): boolean {
  return [...actions.values()].some((action) => action.digest === digest && action.status === 'committed');
}

export const isRefused = (status: ActionStatus) =>
  status === 'rejected' || status === 'revoked' || status === 'replaced';

function refusedNeeds({ actions }: TicketState, resource: string): Need[] {
  return [...actions.values()]
    .filter(({ status, judged }) => isRefused(status) && judged?.resource === resource)
    .flatMap(({ request }) => request?.needs ?? []);
}
