import type { TicketRef } from '../../../dist/index.js';
import { insist } from '../platform/client.ts';
import { SECOND } from '../platform/clock.ts';
import type { World } from '../world.ts';

/** Pauses the whole agent or one of its tools, unless a pause stands already. */
export async function pauseAWhile(world: World, longestMs: number): Promise<void> {
  const { clock, random, client, outages, workers, tally } = world;
  if (world.hasPause) return;
  world.hasPause = true;
  const tool = random.pick([undefined, undefined, 'refund', 'get_order']);
  await insist(world, () => client.pauses.set({ tool, by: 'ops' }));
  tally('pauses');
  const pause = tool ? undefined : outages.note('pause', Infinity);
  await clock.sleep(random.spread(5 * SECOND, longestMs));
  await insist(world, () => client.pauses.lift({ tool }));
  if (pause) pause.until = clock.now;
  world.hasPause = false;
  workers.sweepBy(clock.now);
}

/** Terminates one ticket's workflow or, as when Temporal is emptied, all of them. */
export function terminateWorkflows({ temporal, outages, tally }: World, ticket?: TicketRef): void {
  outages.note('mishap', 0);
  for (const [key, workflow] of temporal.open)
    if ((!ticket || key.endsWith(`/${ticket.id}`)) && workflow.terminate()) tally('workflows terminated');
}
