import type { JsonObject } from '../common/json.ts';

export const RECEIPT_KINDS = [
  'done',
  'pending',
  'waiting',
  'confirm',
  'declined',
  'expired',
  'withdrawn',
  'failed',
  'unknown',
  'reversed',
] as const;
export type ReceiptKind = (typeof RECEIPT_KINDS)[number];

export interface Receipt {
  summary: string;
  tool: string;
  /** Why it was not done, where a rule or the provider gave a code. */
  code?: string;
  context: JsonObject;
  locale?: string;
}

/** The sentence for each kind of receipt. `undefined` keeps the shipped one. */
export type ReceiptWording = Record<ReceiptKind, (receipt: Receipt) => string | undefined>;
