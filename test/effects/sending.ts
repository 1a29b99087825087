import { allow, idempotent, reconcile } from 'countersign';
import { type RefundTool, refund } from '../support/case.ts';
import type { Office } from '../support/office.ts';
import type { Behaviour, Order } from '../support/payments.ts';

type Recovery = RefundTool['recovery'];

export const keys = (attempts?: number) => idempotent({ keyLifetime: '24h', attempts });

export function sendingFrom(office: Office) {
  /** A $20 refund that the policy allows, whose requests meet `script` in turn. */
  const send = (recovery: Recovery, script: Behaviour[], order: Partial<Order> = {}) =>
    office.open([refund(20_00)], { tool: { policy: allow, recovery }, order: { script, ...order } });

  return {
    send,
    asking: (landsWithin: number | '1h', resend?: { keyLifetime: '24h' }): Recovery =>
      reconcile((input, context) => office.provider.find(input, context), {
        landsWithin,
        idempotent: resend,
      }),
    /** The same, once recovery has given up on it. */
    unknown: async (...setup: Parameters<typeof send>) => {
      const ticket = await send(...setup);
      const effect = (await ticket.endsAs('unknown')).effects[0]!;
      return { ticket, effect, staff: ticket.by('sam', 'support') };
    },
  };
}
