import { setTimeout as sleep } from 'node:timers/promises';
import type { Countersign } from '../../client/api.ts';
import type { TicketRef } from '../../common/identity.ts';
import { iso } from '../../common/time.ts';
import type { Ticket } from '../../core/journal/view-types.ts';
import { oneLine, print } from './output.ts';
import { happenings } from './render/ticket.ts';
import { ticketName } from './ticket-name.ts';

const POLL_MS = 400;
const NEWEST_TICKETS = 200;

/** Prints what happens on tickets from now on, each thing once. Under `--json`: a changed ticket per line. */
export function startFollowing(client: Countersign, { json }: { json?: boolean }) {
  const began = iso(Date.now());
  const versions = new Map<string, string>();
  const told = new Set<string>();

  function tell(ticket: Ticket, since: string) {
    if (json) return print(JSON.stringify({ event: 'ticket', ticket }));
    const name = oneLine(ticketName(ticket));
    for (const { key, at, text } of happenings(ticket)) {
      if (at < since || told.has(`${name} ${key}`)) continue;
      told.add(`${name} ${key}`);
      print(`\n[${name}] ${text}`);
    }
  }

  async function poll() {
    for (const summary of (await client.tickets.list({ limit: NEWEST_TICKETS })).reverse()) {
      const { updatedAt, erased } = summary;
      if (erased || updatedAt < began || versions.get(ticketName(summary)) === updatedAt) continue;
      tell(await client.tickets.get(summary), began);
      versions.set(ticketName(summary), updatedAt);
    }
  }

  return {
    /** Tells one ticket's whole story, up to the point where it waits for someone. */
    async untilSettled(ref: TicketRef, signal: AbortSignal) {
      for await (const ticket of client.tickets.watch(ref, { signal })) {
        tell(ticket, '');
        if (ticket.settled) return;
      }
    },
    async until(signal: AbortSignal) {
      while (!signal.aborted) {
        await poll();
        await sleep(POLL_MS);
      }
    },
  };
}
