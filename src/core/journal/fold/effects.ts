import type { Stamp } from '../events.ts';
import { effectOf, isUnsettled, openTurn, requestOf } from '../queries.ts';
import type { EffectState, TicketState } from '../state.ts';
import { NOTES } from '../transcript.ts';
import { conclude } from './actions.ts';
import { forgetBouncedReceipts, forgetReceipts } from './conversation.ts';
import type { Folds } from './folds.ts';
import { countTime } from './spending.ts';

/** How often a paused effect looks whether the pause has been lifted. */
const PAUSED_RETRY_MS = 30_000;

type EffectEvent = Stamp & { effectId: string; tookMs?: number; providerId?: string };

function update(state: TicketState, event: EffectEvent, fields: Partial<EffectState>) {
  const effect = Object.assign(effectOf(state, event.effectId), fields, { updatedAt: event.at });
  if (event.providerId) effect.providerId = event.providerId;
  const action = state.actions.get(effect.id);
  if (!action) return;
  action.code = isUnsettled(effect) ? undefined : effect.code;
  // A resend is no news until it has an outcome.
  if (effect.status !== 'sending') conclude(state, action, effect.status, event.seq);
}

/** An attempt counts toward the deadline of the turn that waited for it. */
function countAttempt(state: TicketState, event: EffectEvent): void {
  const { id, inFlight, lastAttemptAt } = effectOf(state, event.effectId);
  const [action, turn] = [state.actions.get(id), openTurn(state)];
  if (inFlight && turn && action && !state.calls.get(action.callId)?.result)
    countTime(turn, lastAttemptAt, event);
}

const AT_REST = {
  inFlight: false,
  askingSince: undefined,
  retryAfterMs: undefined,
  commanded: undefined,
  isDelayed: false,
};

export const effectFolds = {
  effect_authorized(state, { effectId, tool, digest, idempotencyKey, requestId, claim, usage, at }) {
    state.effects.set(effectId, {
      ...AT_REST,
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
      sends: 0,
      checks: 0,
      failedChecks: 0,
      losses: { sends: 0, checks: 0 },
      contradicted: false,
    });
    const action = state.actions.get(effectId);
    if (action) Object.assign(action, { status: 'sending', context: state.context });
    if (requestId) requestOf(state, requestId).status = 'used';
  },

  effect_attempted(state, event) {
    const { sends, firstSendAt } = effectOf(state, event.effectId);
    update(state, event, {
      status: 'sending',
      attempts: event.attempt,
      sends: sends + 1,
      firstSendAt: firstSendAt ?? event.at,
      lastAttemptAt: event.at,
      sendBy: event.sendBy,
      inFlight: true,
      checks: 0,
      askingSince: undefined,
      commanded: undefined,
    });
  },

  effect_in_doubt(state, event) {
    const { code, retryAfterMs } = event;
    const { losses } = effectOf(state, event.effectId);
    if (code !== 'lost') countAttempt(state, event);
    losses.sends = code === 'lost' ? losses.sends + 1 : 0;
    update(state, event, { inFlight: false, code, retryAfterMs });
  },

  effect_unsent(state, event) {
    const { code, retryAfterMs } = event;
    const effect = effectOf(state, event.effectId);
    const sends = effect.sends - 1;
    const firstSendAt = sends > 0 ? effect.firstSendAt : undefined;
    update(state, event, { status: 'sending', inFlight: false, sends, firstSendAt, code, retryAfterMs });
  },

  effect_paused(state, event) {
    update(state, event, { code: 'paused', retryAfterMs: PAUSED_RETRY_MS });
  },

  effect_delayed(state, { effectId }) {
    effectOf(state, effectId).isDelayed = true;
  },

  query_started(state, { effectId, at }) {
    effectOf(state, effectId).askingSince = at;
  },

  effect_queried(state, event) {
    const { found, askedAt } = event;
    const {
      checks,
      failedChecks,
      losses,
      commanded,
      retryAfterMs = 0,
      updatedAt,
    } = effectOf(state, event.effectId);
    losses.checks = found === 'lost' ? losses.checks + 1 : 0;
    update(state, event, {
      checks: checks + 1,
      failedChecks: found === 'no_answer' || found === 'lost' ? failedChecks + 1 : 0,
      askedAt,
      askingSince: undefined,
      retryAfterMs: Math.max(event.retryAfterMs ?? 0, updatedAt + retryAfterMs - event.at),
      commanded: commanded === 'resend' ? commanded : undefined,
    });
  },

  effect_pending(state, event) {
    const { ref, output } = event.body;
    countAttempt(state, event);
    const pending = { status: 'pending', pendingUntil: event.until, failedChecks: 0 } as const;
    update(state, event, { ...AT_REST, ...pending, ref, output, code: undefined });
  },

  effect_unknown(state, event) {
    update(state, event, { status: 'unknown', commanded: undefined, isDelayed: false });
  },

  effect_ordered(state, event) {
    update(state, event, { commanded: event.order });
  },

  effect_settled(state, event) {
    // A late reversal, which only the envelopes keep.
    if (state.erased) return;
    const { effectId, status, source, code, by, contradicts, body } = event;
    const { contradicted, output } = effectOf(state, effectId);
    countAttempt(state, event);
    update(state, event, {
      ...AT_REST,
      status,
      source,
      code,
      settledBy: by,
      output: body.output ?? output,
      contradicted: source !== 'person' && (contradicted || contradicts === true),
    });
    if (state.actions.has(effectId)) return;
    if (status === 'committed') {
      if (state.replies.findLast(({ id }) => id === effectId)?.by) forgetBouncedReceipts(state);
      return;
    }
    state.notes.push(NOTES.undelivered);
    // The channel is not at fault, so the receipts can go out by themselves.
    if (code === 'taken_over') forgetReceipts(state, effectId);
  },

  effect_observed(state, event) {
    if (event.source === 'find') effectOf(state, event.effectId).askingSince = undefined;
    if (event.contradicts) update(state, event, { contradicted: true });
  },
} satisfies Folds;
