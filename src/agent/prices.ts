import { z } from 'zod';

/** In US dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  /** For input that was read from the provider's cache. Default: `input`. */
  cachedInput?: number;
  /** For input that was written to it. Default: `input`. */
  cacheWrite?: number;
}

/** By a model's id, such as `compatible:llama3.1:8b`, or by its name alone. */
export type Prices = Readonly<Record<string, Price>>;

const dollars = z.number().min(0);

export const pricesSchema = z.record(
  z.string(),
  z.strictObject({
    input: dollars,
    output: dollars,
    cachedInput: dollars.optional(),
    cacheWrite: dollars.optional(),
  }),
);
