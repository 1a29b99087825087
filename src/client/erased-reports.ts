import sql from 'sql-template-tag';
import type { Input } from '../core/engine/inputs/input.ts';
import { Change } from '../core/journal/change.ts';
import { erasedEffects } from '../core/journal/erased-effects.ts';
import { WriteConflict } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import type { Answer } from './api.ts';

/**
 * A provider may undo a payment after its ticket was erased, and the ledger must say so. No workflow hears of
 * it, since a signal would begin a new history.
 */
export async function reportOnErased(
  { journal }: Store,
  key: string,
  { effectId, status, code }: Pick<Input<'report'>, 'effectId' | 'status' | 'code'>,
): Promise<Answer> {
  for (;;) {
    const change = new Change(await journal.load(key));
    const recorded = erasedEffects(key, await journal.envelopes(key)).get(effectId)?.status;
    const isUndone = status !== 'committed';
    if (isUndone === (recorded !== 'committed')) return { result: 'accepted' };
    if (!isUndone) return { result: 'closed', reason: 'erased' };

    change.append({ type: 'effect_settled', effectId, status: 'reversed', source: 'report', code, body: {} });
    try {
      await journal.commit(change, [
        sql`UPDATE cs_effects SET status = 'reversed', updated_at = ${change.now} WHERE id = ${effectId}`,
        sql`UPDATE cs_usage SET released = 1 WHERE effect = ${effectId}`,
      ]);
      return { result: 'accepted' };
    } catch (error) {
      if (!(error instanceof WriteConflict)) throw error;
    }
  }
}
