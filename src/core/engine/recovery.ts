import type { Recovery } from '../../agent/recovery.ts';
import type { Tool } from '../../agent/tools.ts';
import { backoffMs, toMs } from '../../common/duration.ts';
import { DAY_MS, HOUR_MS } from '../../common/time.ts';
import { isUnsent } from '../journal/queries.ts';
import type { EffectState } from '../journal/state.ts';
import { REPLY_TOOL } from '../../common/vocabulary.ts';
import { isModelsOwn } from './endings.ts';
import { MOST_LOSSES, waitMs } from './retries.ts';
import type { Transition } from './transition.ts';

/** How long after an attempt is journalled it may still be sent. */
const SEND_WINDOW_MS = 5_000;
const WEEK_MS = 7 * DAY_MS;
/** For how long an effect without an approval is tried while no attempt gets out. */
const LONGEST_UNSENT_MS = DAY_MS;
/** A scenario waits for nothing, so a count stands in for the hours that would pass. */
const ATTEMPTS_WITHOUT_WAITS = 50;

export function timeoutOf(tool?: Partial<Pick<Tool, 'kind' | 'timeout'>>): number {
  return toMs(tool?.timeout ?? (tool?.kind === 'lookup' ? '10s' : '30s'));
}

/** The action or channel behind an effect. A deploy may have removed it. */
export function senderOf({ agent }: Transition, { tool }: EffectState) {
  if (tool === REPLY_TOOL) return agent.channel;
  const action = agent.tools.get(tool);
  return action?.kind === 'action' ? action : undefined;
}

export function recoveryOf(transition: Transition, effect: EffectState): Recovery {
  return senderOf(transition, effect)?.recovery ?? { kind: 'manual' };
}

/** The last moment for a resend, leaving it time to arrive while the provider still knows the key. */
export function resendLimit(transition: Transition, effect: EffectState): number {
  const { resend } = recoveryOf(transition, effect);
  if (!resend || effect.firstSendAt === undefined) return 0;
  const lifetimeMs = toMs(resend.keyLifetime);
  return effect.firstSendAt + lifetimeMs - Math.min(timeoutOf(senderOf(transition, effect)), lifetimeMs / 2);
}

export function sendByOf(transition: Transition, effect: EffectState): number {
  const limit = effect.sends > 0 ? resendLimit(transition, effect) : Infinity;
  return Math.min(transition.now + SEND_WINDOW_MS, limit);
}

/** Until then a send may still land, so its absence proves nothing. */
export function horizonOf(transition: Transition, effect: EffectState): number {
  return (effect.sendBy ?? 0) + toMs(recoveryOf(transition, effect).landsWithin ?? 0);
}

/** A takeover stops what rests on the model's word. Receipts, and what people wrote or signed, go on. */
export function isSilenced({ state }: Transition, { id }: EffectState): boolean {
  if (state.holder !== 'takeover') return false;
  const action = state.actions.get(id);
  const reply = state.replies.find((each) => each.id === id);
  return action ? isModelsOwn(action) : reply !== undefined && !reply.by && reply.answers > 0;
}

/** When an effect whose attempts never get out has failed, and under which code. */
export function unsentLimit({ state, agent }: Transition, effect: EffectState) {
  if (!isUnsent(effect) || effect.attempts === 0) return undefined;
  if (agent.skipsWaits && effect.attempts >= ATTEMPTS_WITHOUT_WAITS) return { at: 0, code: 'unavailable' };
  const request = state.requests.get(effect.requestId ?? '');
  return request
    ? { at: request.expiresAt, code: 'expired' }
    : { at: effect.authorizedAt + LONGEST_UNSENT_MS, code: 'unavailable' };
}

export interface Move {
  kind: 'send' | 'reconcile' | 'give_up';
  at: number;
}

/** What recovery does next about an effect, if anything. */
export function nextMove(transition: Transition, effect: EffectState): Move | undefined {
  const { status, commanded, inFlight, askingSince } = effect;
  if (inFlight || commanded === 'resend') return { kind: 'send', at: 0 };
  if (askingSince !== undefined || commanded === 'recheck') return { kind: 'reconcile', at: 0 };
  if (status === 'sending') return nextSend(transition, effect);
  return status === 'pending' || status === 'unknown' ? nextQuestion(transition, effect) : undefined;
}

const canAsk = (transition: Transition, effect: EffectState) =>
  recoveryOf(transition, effect).find !== undefined && effect.losses.checks < MOST_LOSSES;

function nextSend(transition: Transition, effect: EffectState): Move {
  const { id, attempts, sends, checks, losses, updatedAt, retryAfterMs: atLeastMs = 0 } = effect;
  const { skipsWaits } = transition.agent;
  if (attempts === 0) return { kind: 'send', at: 0 };
  const at = skipsWaits ? 0 : updatedAt + waitMs(id, attempts, { firstMs: 500, atLeastMs });
  if (sends === 0) return { kind: 'send', at };
  if (canAsk(transition, effect) && checks === 0)
    return { kind: 'reconcile', at: skipsWaits ? 0 : updatedAt + atLeastMs };

  const most = recoveryOf(transition, effect).resend?.attempts ?? Infinity;
  const mayResend =
    !isSilenced(transition, effect) &&
    sends < most &&
    losses.sends < MOST_LOSSES &&
    !(skipsWaits && attempts >= ATTEMPTS_WITHOUT_WAITS) &&
    Math.max(at, transition.now) < resendLimit(transition, effect);
  return mayResend ? { kind: 'send', at } : { kind: 'give_up', at: 0 };
}

/** A provider that answers is asked less and less often, and one that is away as after any outage. */
function nextQuestion(transition: Transition, effect: EffectState): Move | undefined {
  const {
    id,
    status,
    checks,
    failedChecks,
    updatedAt,
    lastAttemptAt = 0,
    askedAt = 0,
    retryAfterMs: atLeastMs,
  } = effect;
  const pendingUntil = effect.pendingUntil ?? lastAttemptAt + WEEK_MS;
  const giveUp: Move | undefined = status === 'pending' ? { kind: 'give_up', at: pendingUntil } : undefined;
  if (!canAsk(transition, effect)) return giveUp;

  const pauseMs =
    failedChecks > 0
      ? waitMs(id, failedChecks, { firstMs: 500, atLeastMs })
      : backoffMs(checks + 1, 500, HOUR_MS);
  const horizon = horizonOf(transition, effect);
  const at =
    askedAt < horizon && failedChecks === 0 ? Math.min(updatedAt + pauseMs, horizon) : updatedAt + pauseMs;
  const lastAt = giveUp?.at ?? Math.max(horizon, effect.ref ? pendingUntil : 0) + WEEK_MS;
  return at < lastAt ? { kind: 'reconcile', at } : giveUp;
}
