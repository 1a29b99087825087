import type { Money } from '../common/money.ts';

/** In epoch milliseconds, from `since` up to but not including `until`. An end that is missing is open. */
export interface Period {
  since?: number;
  until?: number;
}

/** One entry of a provider's own books, such as a refund. */
export interface ProviderRecord {
  id: string;
  money: Money;
  /** `failed` also covers what was cancelled or reversed. */
  status: 'committed' | 'pending' | 'failed';
  /** The effect's id or idempotency key, where the provider keeps it. */
  effect?: string;
  /** When the provider made it, in epoch milliseconds. */
  at?: number;
}

/** Lists what the provider did in a period, whoever asked for it. */
export type ListRecords = (period: Period) => Iterable<ProviderRecord> | AsyncIterable<ProviderRecord>;
