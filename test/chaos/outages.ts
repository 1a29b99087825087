import { request as forward } from 'node:http';
import { listen, sendJson } from '../support/loopback.ts';
import type { Outage, TicketPlan } from './plan.ts';
import type { Service } from './terms.ts';

export interface Endured extends Outage {
  until: number;
  /** How many calls it turned away. */
  refused: number;
}

export type Outages = ReturnType<typeof createOutages>;

export function createOutages(tickets: TicketPlan[]) {
  const armed = new Map(tickets.map(({ id, outages }) => [id, [...outages]]));
  const endured: Endured[] = [];

  /** The outage that turns this call away, if there is one. */
  function refusal(service: Service) {
    const outage = endured.findLast(({ of, until }) => of === service && Date.now() < until);
    if (outage) outage.refused++;
    return outage;
  }

  return {
    endured,
    refusal,
    /** The ticket is about to call the service. */
    needs(ticketId: string, service: Service) {
      const own = armed.get(ticketId) ?? [];
      const index = own.findIndex(({ of }) => of === service);
      for (const outage of index < 0 ? [] : own.splice(index, 1))
        endured.push({ ...outage, until: Date.now() + outage.ms, refused: 0 });
    },
    /** A load balancer before the server at `url`. While the service is away, nothing gets past it. */
    front: (service: Service, url: string) =>
      listen(({ method, headers, url: path }, body, response) => {
        const outage = refusal(service);
        if (outage?.manner === 'drop') return response.destroy();
        if (outage) {
          const seconds = Math.ceil((outage.until - Date.now()) / 1000);
          const wait = outage.manner === 'retry_after' ? { 'retry-after': `${seconds}` } : {};
          return sendJson(response, 503, { error: { type: 'api_error' } }, wait);
        }
        // No connection is kept, so every lost request is one that the plan ordered.
        const onward = { method, headers: { ...headers, connection: 'close' }, agent: false };
        return forward(url + path, onward, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
        )
          .on('error', () => response.destroy())
          .end(body);
      }),
  };
}
