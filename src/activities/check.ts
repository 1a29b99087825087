import type { ToolContext } from '../agent/context.ts';
import type { Action } from '../agent/tools.ts';
import { copyOf, type JsonObject } from '../common/json.ts';
import { isDue } from '../core/engine/agenda.ts';
import { failOnBug } from '../core/engine/endings.ts';
import { timeoutOf } from '../core/engine/recovery.ts';
import {
  type Proposal,
  proposalOf,
  endWithoutFacts,
  type FactsResult,
  review,
  type Standing,
  toolFor,
} from '../core/engine/review.ts';
import type { Transition } from '../core/engine/transition.ts';
import { toolContext } from '../core/gateway/judge.ts';
import { isUnused } from '../core/journal/queries.ts';
import type { ActionState } from '../core/journal/state.ts';
import { readResourceState } from '../store/resources.ts';
import type { Plan } from '../workflows/protocol.ts';
import { outageOf } from '../worker/failures.ts';
import { callFor, type Job, type Step } from '../worker/job.ts';
import { plainJson } from '../worker/output.ts';

export interface FactsQuery {
  name: string;
  tool: Action;
  input: JsonObject;
  context: ToolContext;
}

export async function loadFacts(job: Job, { name, tool, input, context }: FactsQuery): Promise<FactsResult> {
  const callee = {
    agent: context.ticket.agent,
    tool: name,
    timeoutMs: timeoutOf(tool),
    span: `facts ${name}`,
  };
  const outcome = await callFor(job, { ...callee, as: 'check' }, async (signal) => {
    if (!tool.facts) return null;
    const facts = await tool.facts(copyOf(input), { ...copyOf(context), signal });
    return facts === undefined || facts === null ? undefined : plainJson(facts);
  });
  if (outcome.kind === 'returned') {
    return outcome.value === undefined ? { kind: 'not_found' } : { kind: 'found', facts: outcome.value };
  }
  if (outcome.kind !== 'threw') return { kind: outcome.kind };
  const outage = outageOf(outcome.error);
  if (!outage) job.runtime.reportBug(outcome.error, job.key, `${name}'s facts`);
  return outage ?? { kind: 'bug' };
}

type OnClear<Value> = (
  transition: Transition,
  action: ActionState,
  proposal: Proposal,
  standing: Standing,
) => Promise<Value>;

/** Loads an action's facts and judges it. If nothing stands in its way, `onClear` runs in the same commit. */
export async function reviewAction<Value>(
  job: Job,
  onClear?: OnClear<Value>,
): Promise<{ plan: Plan; value?: Value }> {
  const { runtime, key, kind, id } = job;
  const reviewable = (transition: Transition) => {
    const action = isDue(transition, kind, id) ? transition.state.actions.get(id) : undefined;
    const tool = action && isUnused(action) ? toolFor(transition, action) : undefined;
    return action && tool ? { action, tool } : undefined;
  };

  const prepared = await runtime.change(
    key,
    (transition) => {
      const { action, tool } = reviewable(transition) ?? {};
      return (
        action &&
        tool && { name: action.tool, tool, input: action.input, context: toolContext(transition.state) }
      );
    },
    { provisional: true },
  );
  if (!prepared.value) return { plan: prepared.plan };

  // Facts count only if they were loaded after the resource's last effect had settled.
  for (let seenHead = ''; ;) {
    const startedAt = Date.now();
    const loaded = await loadFacts(job, prepared.value);
    const factsMs = Date.now() - startedAt;
    const { plan, value } = await runtime.change(key, async (transition) => {
      const { action, tool } = reviewable(transition) ?? {};
      if (!action || !tool || loaded.kind === 'lost') return undefined;
      if (loaded.kind !== 'found') return endWithoutFacts(transition, action, loaded.kind, factsMs);

      const { input, digest } = action;
      const proposal = proposalOf(transition, {
        name: action.tool,
        tool,
        input,
        digest,
        facts: loaded.facts,
        factsMs,
      });
      if (!proposal) return failOnBug(transition);
      const standing = await readResourceState(runtime.options.store.db, proposal);
      const { head } = standing;
      // The task stays listed, and the workflow brings it back after a wait.
      if (head?.status === 'sending') return undefined;
      const mark = head ? `${proposal.resource} ${head.position} ${head.status}` : '';
      if (onClear && tool.facts !== undefined && mark !== seenHead) return { unseenHead: mark };

      const isClear = review(transition, action, proposal, standing);
      return isClear && onClear
        ? { cleared: await onClear(transition, action, proposal, standing) }
        : undefined;
    });
    if (value?.unseenHead === undefined) return { plan, value: value?.cleared };
    seenHead = value.unseenHead;
  }
}

/** The first review of a proposed action. */
export const check: Step = async (job) => (await reviewAction(job)).plan;
