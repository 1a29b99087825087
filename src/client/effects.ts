import { z } from 'zod';
import { BOUNDS } from '../common/bounds.ts';
import { deriveId } from '../common/hash.ts';
import { idSchema } from '../common/identity.ts';
import { validate } from '../common/validate.ts';
import { type Detail, reportSchema } from '../core/engine/inputs/input.ts';
import type { TicketState } from '../core/journal/state.ts';
import { effectView } from '../core/journal/views.ts';
import { EFFECT_STATUSES } from '../common/vocabulary.ts';
import { listEffects, locate } from '../store/lists.ts';
import type { EffectRef, Effects, SigningOptions } from './api.ts';
import { checkSize, type Link } from './link.ts';
import { itemFrom, listOptionsSchema, pageFrom } from './pages.ts';

const filterSchema = listOptionsSchema.extend({
  needsAttention: z.boolean().optional(),
  status: z.enum(EFFECT_STATUSES).optional(),
  customer: idSchema.optional(),
  resource: idSchema.optional(),
});
const effectRefSchema = z.object({ id: idSchema, digest: idSchema });

function view(state: TicketState, id: string) {
  const effect = state.effects.get(id);
  return effect && effectView(state, effect);
}

export function effectsOf(link: Link): Effects {
  async function order(
    verb: 'recheck' | 'resend' | 'settle',
    effect: EffectRef,
    detail: Detail,
    options: SigningOptions,
  ) {
    const { id, digest } = validate(effectRefSchema, effect, 'The effect');
    return link.command(effect.ticket, { verb, subject: id, digest }, detail, options);
  }

  return {
    list: async (filter = {}) =>
      pageFrom(link, await listEffects(link.store.db, validate(filterSchema, filter, 'The filter')), view),
    get: (id) => itemFrom(link, 'effect', id, view),
    recheck: (effect, options) => order('recheck', effect, {}, options),
    resend: (effect, options) => order('resend', effect, {}, options),
    settle: (effect, options) =>
      order(
        'settle',
        effect,
        { status: options?.status, evidence: options?.evidence, output: options?.output },
        options,
      ),

    async report(effectId, options) {
      const report = validate(reportSchema, options, 'The report');
      checkSize('output', report.output, BOUNDS.commandDetailBytes);
      const key = idSchema.safeParse(effectId).success
        ? await locate(link.store.db, 'effect', effectId)
        : undefined;
      if (!key) return { result: 'not_found' };
      // A provider repeats its webhooks, so each thing that it says is heard once.
      const id = deriveId('report', effectId, report.status);
      return link.submit(key, { kind: 'report', id, effectId, ...report }, options);
    },
  };
}
