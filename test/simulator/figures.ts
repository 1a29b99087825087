import { SERVICES } from './outages.ts';
import { DAY, MINUTE } from './platform/clock.ts';
import type { World } from './world.ts';

/** What happened in a world, so that a run shows what it has tried as well as what it has not found. */
export function figuresOf({ counts, checks, outages, shop, tally }: World): Record<string, number> {
  for (const { events } of checks.tickets.values()) {
    tally('tickets');
    for (const event of events) {
      tally('events');
      if (event.type === 'message_received') tally('messages');
      if (event.type === 'request_signed') tally('signatures');
      if (event.type === 'handed_over') tally(`handed over: ${event.reason ?? event.outcome}`);
      if (event.type === 'action_stopped') tally(`actions stopped: ${event.status}`);
      if (event.type === 'effect_unknown') tally('effects in doubt');
      if (event.type === 'draft_held') tally('drafts');
      if (event.type === 'taken_over') tally('takeovers');
      if (event.type === 'ticket_reopened') tally('reopenings');
    }
    const end = events.findLast(({ type }) => type === 'ticket_resolved' || type === 'ticket_closed');
    if (end) tally(end.type === 'ticket_resolved' ? `ended: resolved by ${end.source}` : 'ended: closed');
  }
  for (const { tool, status } of shop.ledger.values())
    if (status !== 'refused') tally(`carried out: ${tool}`);
  for (const { of, from, until } of outages.all) {
    if (!SERVICES.some((service) => service === of)) continue;
    const ms = until - from;
    tally(`outages: ${ms <= 30 * MINUTE ? 'up to 30 minutes' : ms < DAY ? 'hours' : 'days'}`);
  }
  return counts;
}
