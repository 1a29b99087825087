import { startOnTemporal } from '../temporal.js';

/** No agent at all: the least that any approved effect costs on Temporal. */
export async function start(setting) {
  const variant = await startOnTemporal(setting, { folder: 'floor', proposes: false });
  return { ...variant, work: { model: 0, lookups: 0, refunds: 1 } };
}
