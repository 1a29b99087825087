import { isDeepStrictEqual } from 'node:util';
import { idSchema } from '../../common/identity.ts';
import { copyOf, isRecord, type Json } from '../../common/json.ts';
import { leavesOf } from '../../common/leaves.ts';
import { isUnsent, isUnsettled } from '../journal/queries.ts';
import type { EffectState } from '../journal/state.ts';
import { handOver } from './endings.ts';
import { horizonOf, isSilenced } from './recovery.ts';
import type { Transition } from './transition.ts';

/** What a provider said about an effect. */
export type ProviderResult =
  | { status: 'committed'; output?: Json }
  | { status: 'failed' | 'reversed'; code?: string }
  | { status: 'pending'; ref: string; output?: Json; withinMs?: number };

/** An attempt got no result. `unsent`: it certainly never left. */
export type NoResult = { status: 'doubt' | 'unsent'; code: string; retryAfterMs?: number };

export const hasResult = (end: ProviderResult | NoResult): end is ProviderResult =>
  end.status !== 'doubt' && end.status !== 'unsent';

/** What has not left yet is called back by a takeover, and an action also by a cancel. */
export function failWhatCannotLeave(transition: Transition): void {
  const { effects, actions, holder } = transition.state;
  for (const effect of [...effects.values()].filter(isUnsent)) {
    if (isSilenced(transition, effect)) failUnsent(transition, effect, 'taken_over');
    else if (holder === 'closed' && actions.has(effect.id)) failUnsent(transition, effect, 'cancelled');
  }
}

export function failUnsent(transition: Transition, effect: EffectState, code: string): void {
  settle(transition, effect, { status: 'failed', code }, 'engine');
}

/** The provider's own id of a committed action: as its tool says, or else the output's first id that is no argument. */
export function providerIdOf(
  transition: Transition,
  effect: EffectState,
  output = effect.output,
): string | undefined {
  const tool = transition.agent.tools.get(effect.tool);
  const given = leavesOf(transition.state.actions.get(effect.id)?.input).map(({ value }) => value);
  const [, found] =
    Object.entries(isRecord(output) ? output : {}).find(
      ([key, value]) => /(^id|_id|Id|ID)$/.test(key) && !given.some((each) => each === value),
    ) ?? [];
  const declared =
    tool?.kind === 'action' && output !== undefined
      ? transition.guard(`${effect.tool}'s providerId`, () => ({ id: tool.providerId?.(copyOf(output)) }))?.id
      : undefined;
  const id = declared ?? effect.ref ?? found;
  return idSchema.safeParse(typeof id === 'number' ? String(id) : id).data;
}

type Source = 'run' | 'find' | 'report' | 'engine';

function settle(
  transition: Transition,
  effect: EffectState,
  result: Exclude<ProviderResult, { status: 'pending' }>,
  source: Source,
  tookMs?: number,
): void {
  const isCommit = result.status === 'committed';
  transition.append({
    type: 'effect_settled',
    effectId: effect.id,
    status: result.status,
    source,
    code: isCommit ? undefined : result.code,
    providerId: isCommit ? providerIdOf(transition, effect, result.output) : undefined,
    tookMs,
    contradicts: (isCommit && effect.status === 'failed') || undefined,
    body: isCommit ? { output: result.output } : {},
  });
  const { replies, messages, holder } = transition.state;
  const bounced = isCommit ? undefined : replies.find(({ id }) => id === effect.id);
  if (!bounced || holder !== 'agent') return;
  // A notice would most likely bounce too, but a customer who has written since can evidently be reached.
  handOver(transition, 'failed', 'reply_not_delivered', {
    isSilent: bounced.messagesBefore === messages.length,
  });
}

/** Takes a provider's result into the record, however late it comes. */
export function recordResult(
  transition: Transition,
  effect: EffectState,
  result: ProviderResult,
  source: Exclude<Source, 'engine'>,
  tookMs?: number,
): void {
  if (isUnsettled(effect)) {
    if (result.status !== 'pending') return settle(transition, effect, result, source, tookMs);
    if (effect.status !== 'pending') {
      const { ref, output, withinMs } = result;
      const until = withinMs === undefined ? undefined : transition.now + withinMs;
      return transition.append({
        type: 'effect_pending',
        effectId: effect.id,
        providerId: idSchema.safeParse(ref).data,
        until,
        tookMs,
        body: { ref, output },
      });
    }
  }
  if (result.status === 'committed' && effect.status === 'failed' && effect.source !== 'report') {
    return settle(transition, effect, result, source);
  }
  const isUndone = result.status === 'failed' || result.status === 'reversed';
  if (isUndone && effect.status === 'committed' && source === 'report') {
    return settle(transition, effect, { ...result, status: 'reversed' }, source);
  }
  observe(transition, effect, result, source, contradicts(effect, result, source));
}

function contradicts(effect: EffectState, result: ProviderResult, source: Source): boolean {
  const saysItWent = result.status === 'committed' || result.status === 'pending';
  // A provider's report outranks what a send returned, however late that is heard.
  if (effect.status === 'failed') return saysItWent && (effect.source !== 'report' || source === 'report');
  if (effect.status !== 'committed' || result.status === 'pending') return false;
  if (result.status !== 'committed') return true;
  // Two sends under one key that answer differently may have been carried out twice.
  return source === 'run' && effect.source === 'run' && !isDeepStrictEqual(result.output, effect.output);
}

function observe(
  transition: Transition,
  effect: EffectState,
  result: ProviderResult,
  source: Exclude<Source, 'engine'>,
  isContrary = false,
) {
  transition.append({
    type: 'effect_observed',
    effectId: effect.id,
    status: result.status === 'reversed' ? 'failed' : result.status,
    source,
    code: 'code' in result ? result.code : undefined,
    contradicts: isContrary || undefined,
  });
}

/** Records how one attempt ended. */
export function endAttempt(
  transition: Transition,
  effect: EffectState,
  attempt: number,
  end: ProviderResult | NoResult,
  tookMs?: number,
): void {
  // Once two attempts may have left, neither one's refusal says what the other did.
  const provesNothing = end.status === 'failed' && effect.sends > 1;
  if (hasResult(end) && !provesNothing) return recordResult(transition, effect, end, 'run', tookMs);

  const code = ('code' in end && end.code) || 'failed';
  const ended = {
    effectId: effect.id,
    attempt,
    code,
    retryAfterMs: hasResult(end) ? undefined : end.retryAfterMs,
  };
  const isLatest = effect.attempts === attempt;
  // The worker that was taken for dead may yet say that it sent nothing.
  const isInDoubt = effect.inFlight || (effect.code === 'lost' && !effect.ref && isUnsettled(effect));
  if (isLatest && end.status === 'unsent' && isInDoubt)
    transition.append({ type: 'effect_unsent', ...ended });
  // Only a strict turn pays for the time that an outage took.
  else if (isLatest && effect.inFlight)
    transition.append({ type: 'effect_in_doubt', ...ended, tookMs: transition.agent.strict ? tookMs : 0 });
  else if (hasResult(end)) observe(transition, effect, end, 'run');
}

/** Records the provider's answer to a question put at `askedAt`. `undefined`: it has no trace. */
export function endQuery(
  transition: Transition,
  effect: EffectState,
  askedAt: number,
  answer: ProviderResult | NoResult | undefined,
): void {
  // Past its horizon, "still pending" is what the person in whose queue it stands already knows.
  const isKnown =
    answer?.status === effect.status ||
    (answer?.status === 'pending' && effect.status === 'unknown' && !!effect.ref);
  if (answer && hasResult(answer) && !isKnown) return recordResult(transition, effect, answer, 'find');

  const isProvenAbsent =
    !answer && effect.status === 'unknown' && !effect.ref && askedAt >= horizonOf(transition, effect);
  if (isProvenAbsent) return settle(transition, effect, { status: 'failed', code: 'never_landed' }, 'find');
  const failure = answer && !hasResult(answer) ? answer : undefined;
  transition.append({
    type: 'effect_queried',
    effectId: effect.id,
    askedAt,
    found: findingOf(answer),
    retryAfterMs: failure?.retryAfterMs,
  });
}

function findingOf(answer: ProviderResult | NoResult | undefined) {
  if (!answer) return 'nothing';
  if (answer.status === 'pending') return 'pending';
  return !hasResult(answer) && answer.code === 'lost' ? 'lost' : 'no_answer';
}

/** No further attempt may be made. What never left has failed, and anything else is a person's to settle. */
export function abandon(transition: Transition, effect: EffectState, code: string): void {
  // The engine never allows an action without an attempt, so somebody else has written that allow.
  const isForeign = effect.attempts === 0 && transition.state.actions.has(effect.id);
  if (isUnsent(effect) && !isForeign) failUnsent(transition, effect, code);
  else transition.append({ type: 'effect_unknown', effectId: effect.id });
}
