import type { Stamp } from '../events.ts';
import { effectOf, isUnsettled, openTurn, requestOf } from '../queries.ts';
import type { EffectState, TicketState } from '../state.ts';
import { NOTES } from '../transcript.ts';
import { conclude } from './actions.ts';
import type { Folds } from './folds.ts';
import { countTime } from './turns.ts';

function update(state: TicketState, event: Stamp & { effectId: string }, fields: Partial<EffectState>) {
  const effect = effectOf(state, event.effectId);
  const action = state.actions.get(effect.id);
  const turn = openTurn(state);
  const endsAttempt = effect.inFlight && fields.inFlight === false && fields.code !== 'lost';
  if (endsAttempt && turn && action && !state.calls.get(action.callId)?.result) {
    countTime(turn, effect.lastAttemptAt ?? event.at, event.at);
  }

  Object.assign(effect, fields, { updatedAt: event.at });
  if (!action) return;
  action.code = isUnsettled(effect) ? undefined : effect.code;
  // A resend that a person ordered is no news until it has an outcome.
  if (effect.status !== 'sending') conclude(state, action, effect.status, event.seq);
}

export const effectFolds = {
  effect_authorized(state, { effectId, tool, digest, idempotencyKey, requestId, claim, usage, at }) {
    state.effects.set(effectId, {
      id: effectId,
      tool,
      digest,
      idempotencyKey,
      requestId,
      claim,
      reserves: usage.length > 0,
      status: 'sending',
      authorizedAt: at,
      updatedAt: at,
      attempts: 0,
      inFlight: false,
      checks: 0,
      contradicted: false,
    });
    const action = state.actions.get(effectId);
    if (action) action.status = 'sending';
    if (requestId) requestOf(state, requestId).status = 'used';
  },

  effect_attempted(state, event) {
    update(state, event, {
      status: 'sending',
      attempts: event.attempt,
      firstAttemptAt: effectOf(state, event.effectId).firstAttemptAt ?? event.at,
      lastAttemptAt: event.at,
      sendBy: event.sendBy,
      inFlight: true,
      checks: 0,
      ordered: undefined,
    });
  },

  effect_in_doubt(state, event) {
    update(state, event, { inFlight: false, code: event.code });
  },

  effect_queried(state, event) {
    const { checks, ordered } = effectOf(state, event.effectId);
    const stillOrdered = ordered === 'resend' ? ordered : undefined;
    update(state, event, { checks: checks + 1, askedAt: event.askedAt, ordered: stillOrdered });
  },

  effect_pending(state, event) {
    const { ref } = event.body;
    update(state, event, { status: 'pending', inFlight: false, ref, code: undefined, ordered: undefined });
  },

  effect_unknown(state, event) {
    update(state, event, { status: 'unknown', ordered: undefined });
  },

  effect_ordered(state, event) {
    update(state, event, { ordered: event.order });
  },

  effect_settled(state, event) {
    const { status, source, code, by, contradicts, body } = event;
    const { contradicted, output } = effectOf(state, event.effectId);
    update(state, event, {
      status,
      source,
      code,
      settledBy: by,
      output: body.output ?? output,
      inFlight: false,
      ordered: undefined,
      contradicted: source !== 'person' && (contradicted || contradicts === true),
    });
    if (status === 'failed' && !state.actions.has(event.effectId)) state.notes.push(NOTES.undelivered);
  },

  effect_observed(state, event) {
    if (event.contradicts) update(state, event, { contradicted: true });
  },
} satisfies Folds;
