import { insist } from '../platform/client.ts';
import { HOUR, SECOND } from '../platform/clock.ts';
import type { World } from '../world.ts';

/** Pauses the whole agent or one of its tools for a while. */
export async function pauseAWhile(world: World): Promise<void> {
  const { clock, random, client, outages, workers, tally } = world;
  const tool = random.pick([undefined, undefined, 'refund', 'get_order']);
  await insist(world, () => client.pauses.set({ tool, by: 'ops' }));
  tally('pauses');
  const pause = tool ? undefined : outages.note('pause', Infinity);
  await clock.sleep(random.spread(5 * SECOND, HOUR));
  await insist(world, async () => {
    await client.pauses.lift({ tool });
    if (pause) pause.until = clock.now;
  });
  workers.sweepBy(clock.now);
}

/** Terminates one open workflow or, as when Temporal is emptied, all of them. */
export function terminateWorkflows({ random, temporal, outages, tally }: World): void {
  const open = [...temporal.open.values()];
  outages.note('mishap', 0);
  for (const workflow of random.chance(0.3) ? open : open.slice(-1))
    if (workflow.terminate()) tally('workflows terminated');
}
