import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface Refund {
  id: string;
  orderId: string;
  cents: number;
  effectId: string;
  status: 'succeeded' | 'pending' | 'failed' | 'reversed';
}

/** One request for a refund, as it arrived. */
export interface Send {
  orderId: string;
  cents: number;
  effectId: string;
  key: string;
  at: number;
  /** The provider turns the request away after this time, which is how it keeps a tool's `landsWithin`. */
  voidAfter?: number;
}

/** A request in the provider's hands. Until `answer` or `drop`, the caller waits. */
export interface Exchange {
  send: Send;
  /** Writes the refund to the ledger, unless its key is known and honoured. */
  land: (status?: Refund['status']) => Refund;
  landAfter: (ms: number) => void;
  answer: (status: number, body: unknown) => void;
  drop: () => void;
}

export type Behaviour = (exchange: Exchange) => unknown;

export const behaviours = {
  pay: ({ land, answer }) => answer(200, land()),
  accept: ({ land, answer }) => answer(200, land('pending')),
  decline: ({ answer }) => answer(402, { code: 'card_closed' }),
  loseRequest: ({ drop }) => drop(),
  loseAnswer: ({ land, drop }) => (land(), drop()),
  payThenFail: ({ land, answer }) => (land(), answer(500, { code: 'internal' })),
} satisfies Record<string, Behaviour>;

export interface Order {
  totalCents: number;
  honoursKeys: boolean;
  /** What each request meets, in turn. */
  script: Behaviour[];
  /** What requests meet once the script has run out. */
  otherwise: Behaviour;
  /** While false, questions about this order's refunds get a 503. */
  searchable: boolean;
}

export type Payments = Awaited<ReturnType<typeof startPayments>>;

/**
 * A payment provider with a ledger of its own. It never checks an amount against the order, so a refund
 * that should not have been sent shows in the ledger.
 */
export async function startPayments({ onRefund }: { onRefund?: (refund: Refund) => void } = {}) {
  const orders = new Map<string, Order>();
  const ledger: Refund[] = [];
  const sends: Send[] = [];
  const byKey = new Map<string, Refund>();
  const landing = new Map<Send, number>();

  function land(send: Send, status: Refund['status'] = 'succeeded'): Refund {
    const { orderId, cents, effectId, key } = send;
    const known = orders.get(orderId)?.honoursKeys ? byKey.get(key) : undefined;
    if (known) return known;
    const refund = { id: `re_${ledger.length + 1}`, orderId, cents, effectId, status };
    ledger.push(refund);
    byKey.set(key, refund);
    onRefund?.(refund);
    return refund;
  }

  // Done before each read and not by a timer, which a busy machine could hold past the promised time.
  function currentLedger(): Refund[] {
    for (const [send, dueAt] of landing) if (dueAt <= Date.now() && landing.delete(send)) land(send);
    return ledger;
  }

  const refunds = (orderId: string) => currentLedger().filter((refund) => refund.orderId === orderId);

  function standing(orderId: string) {
    const order = orders.get(orderId);
    if (!order) return undefined;
    const held = refunds(orderId).filter(({ status }) => status === 'succeeded' || status === 'pending');
    const refundableCents = held.reduce((left, { cents }) => left - cents, order.totalCents);
    return { refundableCents };
  }

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const answer = (status: number, body: unknown) =>
      void response.writeHead(status).end(JSON.stringify(body));
    const [, , orderId = '', collection, effectId = ''] = (request.url ?? '')
      .split('/')
      .map(decodeURIComponent);
    const order = orders.get(orderId);
    if (!order) return answer(404, {});

    if (!collection) return answer(200, standing(orderId));
    if (request.method === 'GET') {
      if (!order.searchable) return answer(503, {});
      const refund = refunds(orderId).find((each) => each.effectId === effectId);
      return answer(refund ? 200 : 404, refund ?? {});
    }

    const body = (await json(request).catch(() => undefined)) as Send | undefined;
    if (!body) return;
    const send = { ...body, orderId, key: String(request.headers['idempotency-key']), at: Date.now() };
    sends.push(send);
    if (send.at > (send.voidAfter ?? Infinity)) return answer(408, {});
    await (order.script.shift() ?? order.otherwise)({
      send,
      land: (status) => land(send, status),
      landAfter: (ms) => void landing.set(send, Math.min(send.at + ms, send.voidAfter ?? Infinity)),
      answer,
      drop: () => void response.destroy(),
    });
  }

  const server = createServer((request, response) => void handle(request, response));
  // The server never closes an idle connection, so every lost request is one that a test ordered.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Returns the live record: a change to it holds from the next request on. */
    addOrder(id: string, details: Partial<Order> = {}): Order {
      const order = {
        totalCents: 500_00,
        honoursKeys: true,
        script: [],
        otherwise: behaviours.pay,
        searchable: true,
        ...details,
      };
      orders.set(id, order);
      return order;
    },
    ledger: currentLedger,
    refunds,
    standing,
    paid: (orderId: string) =>
      refunds(orderId)
        .filter(({ status }) => status === 'succeeded')
        .map(({ cents }) => cents),
    sends: (orderId?: string) => sends.filter((send) => orderId === undefined || send.orderId === orderId),
    async stop() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
