// Left to chance, little would happen in the few milliseconds that matter. So some of it is aimed at them.
import type { JournalEvent } from '../../dist/core/journal/events.js';
import type { TicketRef } from '../../dist/index.js';
import { MANNERS, SERVICES } from './outages.ts';
import { pauseAWhile, terminateWorkflows } from './people/operators.ts';
import { insist, NO_WAIT } from './platform/client.ts';
import { MINUTE, SECOND } from './platform/clock.ts';
import type { World } from './world.ts';

const DELICATE =
  /^(action_judged|request_granted|effect_(authorized|unsent|in_doubt|unknown)|action_blocked|reading_requested|draft_held|handed_(over|back)|resolution_requested|ticket_resolved)$/;

/** Now and then, right after a delicate step, up to three things go wrong or come between. */
export function strikeAfter(world: World, ticket: TicketRef, event: JournalEvent): void {
  const { random, clock, outages, client, staff, workers, strikeRate } = world;
  if (!DELICATE.test(event.type) || clock.now > world.startedAt + world.spanMs || !random.chance(strikeRate))
    return;
  const strikes = {
    message: () => world.customers.get(ticket.id)?.(),
    outage() {
      const service = random.pick(SERVICES);
      outages.note(service, random.spread(2 * SECOND, 3 * MINUTE)).manner = random.pick(MANNERS);
      if (service === 'workers') workers.stopAll();
    },
    colleague: () => staff.stepIn(ticket),
    fact: () =>
      insist(world, () =>
        client.tickets.tell(ticket, { id: `${clock.now}`, text: 'It has shipped.', ...NO_WAIT }),
      ),
    resolution: () => insist(world, () => client.tickets.resolve(ticket, NO_WAIT)),
    takeover: () => staff.takeOver(ticket),
    cancel: () => insist(world, () => client.tickets.cancel(ticket, NO_WAIT)),
    termination: () => terminateWorkflows(world, ticket),
    pause: () => pauseAWhile(world, 3 * MINUTE),
  };
  const isCleared =
    event.type === 'request_granted' || (event.type === 'action_judged' && event.verdict === 'allow');
  if (isCleared && random.chance(0.6)) {
    // Every worker goes away just as the action is handed out, and the customer writes meanwhile.
    clock.after(random.between(4, 8), () => {
      outages.note('workers', random.spread(20 * SECOND, 3 * MINUTE));
      workers.stopAll();
      clock.after(5 * SECOND, strikes.message);
    });
    return;
  }
  for (let left = random.between(1, 3); left > 0; left--) {
    const strike = random.weighted({
      message: 9,
      outage: 6,
      colleague: 3,
      fact: 1,
      resolution: 1,
      takeover: 2,
      cancel: 1,
      termination: 2,
      pause: 1,
    });
    clock.after(random.spread(1, random.pick([30, 20 * SECOND])), strikes[strike]);
  }
}
