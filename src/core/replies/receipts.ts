import type { Receipt, ReceiptWording } from '../../agent/finish.ts';

const worded =
  (status: string) =>
  ({ summary }: Receipt) =>
    `${status}: ${summary}`;

/** English. A rule's or a provider's code is for staff, so these leave it out. */
export const DEFAULT_RECEIPTS: ReceiptWording = {
  done: worded('Done'),
  pending: worded('Under way, not finished yet'),
  waiting: worded('Not done yet, waiting for approval'),
  confirm: worded('Not done yet, waiting for your confirmation'),
  declined: worded('Not done, declined'),
  expired: worded('Not done, the request expired'),
  withdrawn: worded('Not done, withdrawn'),
  failed: worded('Not done, it did not go through'),
  unknown: worded('Not confirmed, we are checking whether it went through'),
  reversed: worded('Reversed after it was done'),
};
