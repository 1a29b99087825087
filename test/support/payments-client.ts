import { failed, pending } from 'countersign';
import type { Refund } from './payments.ts';

interface Call {
  signal?: AbortSignal;
}
type Effect = Call & { effectId: string; idempotencyKey: string; voidAfter?: number };

function outcomeOf({ id, status }: Refund) {
  if (status === 'succeeded') return { refundId: id };
  return status === 'pending' ? pending(id) : failed(`refund_${status}`);
}

/** A tool's callbacks for the provider in payments.ts, as its user would write them. */
export function paymentsClient(url: string) {
  async function call(path: string, init: RequestInit) {
    const response = await fetch(`${url}/orders/${path}`, init);
    const body = await response.json();
    if (response.ok || [402, 404].includes(response.status)) return { status: response.status, body };
    throw Object.assign(new Error(`The provider answered ${response.status}`), { response });
  }

  return {
    order: async ({ orderId }: { orderId: string }, { signal }: Call) => {
      const { status, body } = await call(orderId, { signal });
      return status === 200 ? (body as { refundableCents: number }) : undefined;
    },
    refund: async ({ orderId, cents }: { orderId: string; cents: number }, effect: Effect) => {
      const { effectId, idempotencyKey, voidAfter, signal } = effect;
      const { status, body } = await call(`${orderId}/refunds`, {
        method: 'POST',
        headers: { 'idempotency-key': idempotencyKey },
        body: JSON.stringify({ cents, effectId, voidAfter }),
        signal,
      });
      return status === 200 ? outcomeOf(body as Refund) : failed((body as { code: string }).code);
    },
    find: async ({ orderId }: { orderId: string }, { effectId, signal }: Effect) => {
      const { status, body } = await call(`${orderId}/refunds/${encodeURIComponent(effectId)}`, { signal });
      return status === 200 ? outcomeOf(body as Refund) : undefined;
    },
  };
}
