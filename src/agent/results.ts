import type { Duration } from '../common/duration.ts';

// A registered symbol: no provider's JSON can carry it, and every copy of this package shares it.
const MARK: unique symbol = Symbol.for('countersign.result');

export interface PendingOptions {
  /** What the provider has given so far, such as a label's URL. It must fit the tool's `output`. */
  output?: unknown;
  /** How long it may take before a person is asked to look. Default: 7 days. */
  within?: Duration;
}

export interface Pending extends PendingOptions {
  [MARK]: 'pending';
  ref: string;
}

export interface Failed {
  [MARK]: 'failed';
  code: string;
}

export interface Truncated<Output> {
  [MARK]: 'truncated';
  output: Output;
}

/** The provider accepted the action and will finish it later. `ref` is its name for it. */
export const pending = (ref: string, options?: PendingOptions): Pending => ({
  ...options,
  [MARK]: 'pending',
  ref,
});

/** Nothing happened, for certain. When in doubt, throw instead. The model is told `code`. */
export const failed = (code: string): Failed => ({ [MARK]: 'failed', code });

/** A lookup's output that leaves some of the source out. */
export const truncated = <Output>(output: Output): Truncated<Output> => ({ [MARK]: 'truncated', output });

const markOf = (value: unknown): unknown =>
  typeof value === 'object' && value !== null && MARK in value ? value[MARK] : undefined;

export const isPending = (value: unknown): value is Pending => markOf(value) === 'pending';
export const isFailed = (value: unknown): value is Failed => markOf(value) === 'failed';
export const isTruncated = (value: unknown): value is Truncated<unknown> => markOf(value) === 'truncated';
