import type { Recovery } from '../../agent/recovery.ts';
import type { Tool } from '../../agent/tools.ts';
import { backoffMs, toMs } from '../../common/duration.ts';
import type { EffectState } from '../journal/state.ts';
import { REPLY_TOOL } from '../../common/vocabulary.ts';
import type { Transition } from './transition.ts';

/** How long after an attempt is journalled it may still be sent. */
const SEND_WINDOW_MS = 5_000;
const DEFAULT_ATTEMPTS = 5;
const HOUR_MS = 3_600_000;
const LONGEST_PENDING_MS = 7 * 24 * HOUR_MS;
/** About a week of asking, at the longest interval. */
const MOST_CHECKS = 180;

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
  if (!resend || effect.firstAttemptAt === undefined) return 0;
  const lifetimeMs = toMs(resend.keyLifetime);
  return (
    effect.firstAttemptAt + lifetimeMs - Math.min(timeoutOf(senderOf(transition, effect)), lifetimeMs / 2)
  );
}

export function sendByOf(transition: Transition, effect: EffectState): number {
  const limit = effect.attempts > 0 ? resendLimit(transition, effect) : Infinity;
  return Math.min(transition.now + SEND_WINDOW_MS, limit);
}

/** Until then a send may still land, so its absence proves nothing. */
export function horizonOf(transition: Transition, effect: EffectState): number {
  return (effect.sendBy ?? 0) + toMs(recoveryOf(transition, effect).landsWithin ?? 0);
}

/** A takeover stops whatever the agent would send, but not the replies of the person who took over. */
export const isSilenced = ({ state }: Transition, effect: EffectState) =>
  state.holder === 'takeover' && !state.replies.find(({ id }) => id === effect.id)?.by;

export interface Move {
  kind: 'send' | 'reconcile' | 'give_up';
  at: number;
}

/** What recovery does next about an effect, if anything. */
export function nextMove(transition: Transition, effect: EffectState): Move | undefined {
  const { status, attempts, checks, ordered, updatedAt } = effect;
  const recovery = recoveryOf(transition, effect);
  const canAsk = recovery.find !== undefined;
  if (effect.inFlight || ordered === 'resend') return { kind: 'send', at: 0 };
  if (ordered === 'recheck') return { kind: 'reconcile', at: 0 };

  if (status === 'sending') {
    if (attempts === 0) return { kind: 'send', at: 0 };
    if (canAsk && checks === 0) return { kind: 'reconcile', at: 0 };
    const at = updatedAt + backoffMs(attempts, 500, 30_000);
    const mayResend =
      !isSilenced(transition, effect) &&
      attempts < (recovery.resend?.attempts ?? DEFAULT_ATTEMPTS) &&
      Math.max(at, transition.now) < resendLimit(transition, effect);
    return mayResend ? { kind: 'send', at } : { kind: 'give_up', at: 0 };
  }

  if (status === 'pending' && !canAsk) return { kind: 'give_up', at: updatedAt + LONGEST_PENDING_MS };
  if (!canAsk || (status !== 'unknown' && status !== 'pending')) return undefined;
  if (checks >= MOST_CHECKS) return status === 'pending' ? { kind: 'give_up', at: 0 } : undefined;
  const at = updatedAt + backoffMs(checks + 1, 500, HOUR_MS);
  const horizon = horizonOf(transition, effect);
  return { kind: 'reconcile', at: (effect.askedAt ?? 0) < horizon ? Math.min(at, horizon) : at };
}
