import type { Action } from '../agent/tools.ts';
import { copyOf, type JsonObject } from '../common/json.ts';
import { isDue } from '../core/engine/agenda.ts';
import { breakDown } from '../core/engine/endings.ts';
import {
  endWithoutFacts,
  type FactsResult,
  mustWaitBehind,
  type Proposal,
  proposalOf,
  type ResourceHead,
  type ResourceState,
  toolFor,
  waitForResource,
} from '../core/engine/facts.ts';
import { stopsForPause } from '../core/engine/pause.ts';
import { timeoutOf } from '../core/engine/recovery.ts';
import type { Transition } from '../core/engine/transition.ts';
import { resourceOf } from '../core/gateway/claims.ts';
import { toolContext } from '../core/gateway/judge.ts';
import { actionOf, asSeenBy } from '../core/journal/queries.ts';
import type { ActionState, TicketState } from '../core/journal/state.ts';
import { readHead, readResourceState } from '../store/resources.ts';
import { outageOf } from './failures.ts';
import { callFor, type Job } from './job.ts';
import { plainJson } from './output.ts';

// An action is judged on facts that were loaded after the last effect on its resource had settled.

/** Facts that an outage of the database has kept waiting for longer are loaded again. */
const FRESH_FOR_MS = 30_000;

interface FactsQuery {
  state: TicketState;
  name: string;
  tool: Action;
  input: JsonObject;
}

/** One attempt at an action's facts, which the journal knows of. */
export interface Check extends FactsQuery {
  startedAt: number;
  /** The resource's latest effect before the facts were asked for. */
  head?: ResourceHead;
}

export type CheckedFacts = Check & { result: FactsResult; factsMs: number };

/** All that the rules need. */
export interface Subject {
  action: ActionState;
  proposal: Proposal;
  resourceState: ResourceState;
}

const isSame = (a?: ResourceHead, b?: ResourceHead) => a?.position === b?.position && a?.status === b?.status;

/** Journals that the action is being checked, unless it has to wait or can no longer be run. */
export async function beginCheck(transition: Transition, job: Job): Promise<Check | void> {
  if (!isDue(transition, job)) return;
  const action = actionOf(transition.state, job.id);
  if (action.runningSince !== undefined) return endWithoutFacts(transition, action, { kind: 'lost' });
  if (stopsForPause(transition)) return;

  const resource = action.blockedOn ?? action.judged?.resource;
  const head = resource === undefined ? undefined : await readHead(job.runtime.options.store.db, resource);
  if (resource && mustWaitBehind(action, head)) return waitForResource(transition, action, resource);
  const tool = toolFor(transition, action);
  if (!tool) return;
  transition.append({ type: 'check_started', actionId: action.id });
  const state = { ...asSeenBy(transition.state, action) };
  return { state, name: action.tool, tool, input: action.input, startedAt: transition.now, head };
}

export async function callFacts(job: Job, { state, name, tool, input }: FactsQuery) {
  const callee = { agent: state.agent, tool: name, timeoutMs: timeoutOf(tool), span: `facts ${name}` };
  const outcome = await callFor(job, callee, async (signal) => {
    if (!tool.facts) return null;
    const facts = await tool.facts(copyOf(input), { ...toolContext(state), signal });
    return facts === undefined || facts === null ? undefined : plainJson(facts);
  });
  const ending = (result: FactsResult) => ({ result, factsMs: outcome.tookMs });
  if (outcome.kind === 'returned')
    return ending(
      outcome.value === undefined ? { kind: 'not_found' } : { kind: 'found', facts: outcome.value },
    );
  if (outcome.kind !== 'threw') return ending({ kind: outcome.kind });
  const outage = outageOf(outcome.error);
  if (!outage) job.runtime.reportBug(outcome.error, job.key, `${name}'s facts`);
  return ending(outage ?? { kind: 'bug' });
}

/** Only the facts say which resource it is. If that turns out to have had an effect, they are loaded once more. */
export async function loadFacts(job: Job, check: Check): Promise<CheckedFacts> {
  const first = { ...check, ...(await callFacts(job, check)) };
  if (first.result.kind !== 'found' || check.tool.facts === undefined || job.kind !== 'check') return first;
  try {
    const head = await readHead(
      job.runtime.options.store.db,
      resourceOf({ ...check, facts: first.result.facts }),
    );
    if (isSame(head, check.head) || head?.status === 'sending') return first;
    const second = await callFacts(job, check);
    return { ...check, ...second, head, factsMs: first.factsMs + second.factsMs };
  } catch {
    // `subjectOf` meets the same fault, and deals with it.
    return first;
  }
}

/** Gives nothing where the attempt has ended in a wait or a stop, which it then has journalled. */
export async function subjectOf(
  transition: Transition,
  job: Job,
  loaded: CheckedFacts,
): Promise<Subject | void> {
  const { name, tool, input, result, factsMs } = loaded;
  const action = transition.state.actions.get(job.id);
  if (action?.runningSince !== loaded.startedAt) return;
  if (result.kind !== 'found') return endWithoutFacts(transition, action, result, factsMs);
  // The backend may have changed the ticket while the facts were loading.
  if (!toolFor(transition, action)) return;

  const state = asSeenBy(transition.state, action);
  const proposal = proposalOf(transition, {
    state,
    name,
    tool,
    input,
    digest: action.digest,
    facts: result.facts,
    factsMs,
  });
  if (!proposal) return breakDown(transition, action);
  const resourceState = await readResourceState(job.runtime.options.store.db, proposal);
  const { head } = resourceState;
  const areOld = transition.now > loaded.startedAt + factsMs + FRESH_FOR_MS;
  const areStale = tool.facts !== undefined && (areOld || !isSame(head, loaded.head));
  if (areStale || mustWaitBehind(action, head)) return waitForResource(transition, action, proposal.resource);
  return { action, proposal, resourceState };
}
