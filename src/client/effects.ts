import { z } from 'zod';
import { BOUNDS } from '../common/bounds.ts';
import { deriveId } from '../common/hash.ts';
import { idSchema } from '../common/identity.ts';
import { validate } from '../common/validate.ts';
import { detailSchema, reportSchema } from '../core/engine/inputs/input.ts';
import { erasedEffects } from '../core/journal/erased-effects.ts';
import type { TicketState } from '../core/journal/state.ts';
import { effectView } from '../core/journal/views.ts';
import { EFFECT_STATUSES } from '../common/vocabulary.ts';
import { listEffects, locate } from '../store/lists.ts';
import { ticketRow } from '../store/queued.ts';
import type { EffectRef, Effects, SigningOptions } from './api.ts';
import { reportOnErased } from './erased-reports.ts';
import { checkOptions, checkSigning, checkSize, type Link } from './link.ts';
import { itemFrom, listOptionsSchema, pageFrom } from './pages.ts';

const filterSchema = listOptionsSchema.extend({
  needsAttention: z.boolean().optional(),
  status: z.enum(EFFECT_STATUSES).optional(),
  customer: idSchema.optional(),
  resource: idSchema.optional(),
});
const effectRefSchema = z.object({ id: idSchema, digest: idSchema });
const findingSchema = detailSchema.pick({ status: true, evidence: true, output: true });

export function effectsOf(link: Link): Effects {
  async function view(state: TicketState, id: string) {
    if (state.erased) return erasedEffects(state.key, await link.store.journal.envelopes(state.key)).get(id);
    const effect = state.effects.get(id);
    return effect && effectView(state, effect);
  }

  const command =
    (verb: 'recheck' | 'resend' | 'settle') => async (effect: EffectRef, given: SigningOptions) => {
      const { id, digest } = validate(effectRefSchema, effect, 'The effect');
      const { status, evidence, output, ...options } = checkSigning(given, findingSchema.shape);
      if (verb !== 'settle') checkSigning(given, {});
      return link.command(
        effect.ticket,
        { verb, subject: id, digest },
        { status, evidence, output },
        options,
      );
    };

  return {
    list: async (filter = {}) =>
      pageFrom(link, await listEffects(link.store.db, validate(filterSchema, filter, 'The filter')), view),
    get: (id) => itemFrom(link, 'effect', id, view),
    recheck: command('recheck'),
    resend: command('resend'),
    settle: command('settle'),

    async report(effectId, given) {
      const { wait, ...report } = checkOptions(given, reportSchema.shape);
      checkSize('output', report.output, BOUNDS.commandDetailBytes);
      const key = idSchema.safeParse(effectId).success
        ? await locate(link.store.db, 'effect', effectId)
        : undefined;
      if (!key) return { result: 'not_found' };
      if ((await ticketRow(link.store.db, key))?.erased)
        return reportOnErased(link.store, key, { effectId, ...report });
      // A provider repeats its webhooks, so each thing that it says is heard once.
      const id = deriveId('report', effectId, report.status);
      return link.submit(key, { kind: 'report', id, effectId, ...report }, { wait });
    },
  };
}
