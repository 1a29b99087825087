import type { ResolvedAgent } from '../agent/resolved.ts';
import type { Host } from '../core/engine/transition.ts';
import { isUnsettled, isUnused, openCalls } from '../core/journal/queries.ts';
import type { TicketState } from '../core/journal/state.ts';
import { type Deployed, deployedSince } from '../store/deployed.ts';
import type { Store } from '../store/store.ts';
import { activityFailure } from './activity-failure.ts';

// During a rolling deploy, workers differ. Each says what it has, so that the others can tell an agent or tool
// that they have yet to get from one that is gone.

const DEPLOYED_FOR_MS = 5 * 60_000;

export const deployedOf = (agents: Iterable<ResolvedAgent>): Deployed[] =>
  [...agents].flatMap(({ name, tools }) => ['', ...tools.keys()].map((tool) => ({ agent: name, tool })));

/** The agent and the tools that the ticket's unfinished work needs. */
export function needsOf(state: TicketState): Deployed[] {
  if (!state.opened || state.erased) return [];
  const tools = [
    ...openCalls(state).map(({ proposal }) => proposal.name),
    ...[...state.actions.values()]
      .filter((action) => isUnused(action) || isUnsettled(action))
      .map(({ tool }) => tool),
  ];
  return ['', ...tools].map((tool) => ({ agent: state.agent, tool }));
}

/** Throws if this worker lacks something that another has lately had, so that Temporal offers the task again. */
export async function leaveIfLacking(
  worker: Pick<Host, 'agentFor'> & { store: Store; deployedForMs?: number },
  ticketKey: string,
  needs: readonly Deployed[],
): Promise<void> {
  const lacking = needs.filter(({ agent, tool }) => {
    const own = worker.agentFor(agent, ticketKey);
    return !own || (tool !== '' && !own.tools.has(tool));
  });
  if (lacking.length === 0) return;
  const deployed = await deployedSince(
    worker.store.db,
    Date.now() - (worker.deployedForMs ?? DEPLOYED_FOR_MS),
  );
  if (lacking.some((need) => deployed.some(({ agent, tool }) => agent === need.agent && tool === need.tool)))
    throw activityFailure('left_for_another_worker');
}
