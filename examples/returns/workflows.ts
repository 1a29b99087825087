// The shop's own workflow. It runs on the shop's own task queue, beside Countersign's.
import { condition, defineSignal, proxyActivities, setHandler } from '@temporalio/workflow';
import type { TicketRef } from 'countersign';
import type { returnActivities } from './activities.ts';

export interface Parcel {
  returnId: string;
  orderId: string;
  ticket: TicketRef;
  /** The effect that stays `pending` until the parcel has arrived. */
  effectId: string;
}

/** From the carrier's webhook. */
export const delivered = defineSignal('delivered');
/** From the warehouse, with the value that it accepts, in cents. */
export const inspected = defineSignal<[number]>('inspected');

const { reportArrival, reportNoArrival, passOnInspection, passOnBacklog } = proxyActivities<
  ReturnType<typeof returnActivities>
>({ startToCloseTimeout: '1 minute' });

/** Follows one parcel from its label to the warehouse's verdict. */
export async function followReturn(parcel: Parcel): Promise<void> {
  let hasArrived = false;
  let acceptedCents: number | undefined;
  setHandler(delivered, () => void (hasArrived = true));
  setHandler(inspected, (cents) => {
    hasArrived = true;
    acceptedCents ??= cents;
  });

  if (!(await condition(() => hasArrived, '30 days'))) return reportNoArrival(parcel);
  await reportArrival(parcel);

  await condition(() => acceptedCents !== undefined, '7 days');
  await (acceptedCents === undefined ? passOnBacklog(parcel) : passOnInspection(parcel, acceptedCents));
}
