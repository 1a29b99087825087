import type { Countersign } from 'countersign/client';
import { type Inspection, type Shop, usd } from './shop.ts';
import type { Parcel } from './workflows.ts';

/** Temporal may run each of these twice. A report, or a fact with the same id, counts once. */
export const returnActivities = (shop: Shop, { effects, tickets }: Countersign) => ({
  async reportArrival({ effectId }: Parcel) {
    await effects.report(effectId, { status: 'committed' });
  },

  async reportNoArrival({ effectId }: Parcel) {
    await effects.report(effectId, { status: 'failed', code: 'never_arrived' });
  },

  async passOnInspection({ returnId, orderId, ticket }: Parcel, acceptedCents: number) {
    const data: Inspection = { orderId, acceptedCents };
    // First the shop's record, since the refund's policy goes by that and not by what the model was told.
    shop.recordInspection(data);
    const text = `The warehouse has inspected order ${orderId}, and accepts ${usd(acceptedCents)}.`;
    await tickets.tell(ticket, { id: `${returnId} inspected`, text, data });
  },

  async passOnBacklog({ returnId, orderId, ticket }: Parcel) {
    const text = `The warehouse has not inspected order ${orderId} in a week. A person must look into it.`;
    await tickets.tell(ticket, { id: `${returnId} overdue`, text });
  },
});
