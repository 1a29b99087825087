import { calcPrice } from '@pydantic/genai-prices';
import type { Usage } from '../agent/model.ts';
import type { Prices } from '../agent/prices.ts';

/** A sum of dollars without the rounding errors of binary fractions. */
export const roundCost = (dollars: number) => Math.round(dollars * 1e9) / 1e9;

/**
 * What a model call cost in US dollars, at the config's price or else the library's for the time `at`.
 * `undefined` if the price or the usage is unknown.
 */
export function costOf(
  modelId: string,
  usage: Usage | undefined,
  prices: Prices = {},
  at?: number,
): number | undefined {
  if (!usage) return undefined;
  const { inputTokens: input, outputTokens: output } = usage;
  const cached = Math.min(usage.cachedTokens ?? 0, input);
  const written = Math.min(usage.cacheWriteTokens ?? 0, input - cached);
  const [, provider = '', name = modelId] = /^([^.:]*)[^:]*:(.+)$/.exec(modelId) ?? [];

  const priceOf = (key: string) => (Object.hasOwn(prices, key) ? prices[key] : undefined);
  const own = priceOf(modelId) ?? priceOf(name);
  if (own) {
    const { cachedInput = own.input, cacheWrite = own.input } = own;
    const forInput = (input - cached - written) * own.input + cached * cachedInput + written * cacheWrite;
    return roundCost((forInput + output * own.output) / 1e6);
  }

  // A server that only speaks a vendor's protocol does not charge that vendor's prices.
  if (!provider || provider.includes('compatible')) return undefined;
  const tokens = {
    input_tokens: input,
    output_tokens: output,
    cache_read_tokens: cached,
    cache_write_tokens: written,
  };
  const listed = calcPrice(tokens, name, {
    providerId: provider,
    timestamp: at === undefined ? at : new Date(at),
  });
  return listed ? roundCost(listed.total_price) : undefined;
}
