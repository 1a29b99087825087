import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../../common/json.ts';
import { isUnsettled } from '../journal/queries.ts';
import type { EffectState } from '../journal/state.ts';
import { handOver } from './endings.ts';
import { horizonOf, isSilenced, nextMove } from './recovery.ts';
import type { Transition } from './transition.ts';

/** What a provider said about an effect. */
export type Word =
  | { status: 'committed'; output?: Json }
  | { status: 'failed' | 'reversed'; code?: string }
  | { status: 'pending'; ref: string };

export type Doubt = { status: 'doubt'; code: string };

export function advanceEffects(transition: Transition): void {
  for (const effect of transition.state.effects.values()) {
    const move = nextMove(transition, effect);
    if (move && effect.attempts === 0 && isSilenced(transition, effect))
      failUnsent(transition, effect, 'taken_over');
    else if (move?.kind === 'give_up' && move.at <= transition.now) {
      transition.append({ type: 'effect_unknown', effectId: effect.id });
    }
  }
}

export function failUnsent(transition: Transition, effect: EffectState, code: string): void {
  settle(transition, effect, { status: 'failed', code }, 'engine');
}

type Source = 'run' | 'find' | 'report' | 'engine';

function settle(
  transition: Transition,
  effect: EffectState,
  word: Exclude<Word, { status: 'pending' }>,
  source: Source,
): void {
  const isCommit = word.status === 'committed';
  transition.append({
    type: 'effect_settled',
    effectId: effect.id,
    status: word.status,
    source,
    code: isCommit ? undefined : word.code,
    contradicts: (isCommit && effect.status === 'failed') || undefined,
    body: isCommit ? { output: word.output } : {},
  });
  const { actions, holder } = transition.state;
  if (!isCommit && !actions.has(effect.id) && holder === 'agent')
    handOver(transition, 'failed', 'reply_not_delivered');
}

/** Takes a provider's word into the record, however late it comes. */
export function hear(
  transition: Transition,
  effect: EffectState,
  word: Word,
  source: Exclude<Source, 'engine'>,
): void {
  if (isUnsettled(effect)) {
    if (word.status !== 'pending') return settle(transition, effect, word, source);
    if (effect.status !== 'pending') {
      return transition.append({ type: 'effect_pending', effectId: effect.id, body: { ref: word.ref } });
    }
  }
  if (word.status === 'committed' && effect.status === 'failed' && effect.source !== 'report') {
    return settle(transition, effect, word, source);
  }
  const isUndone = word.status === 'failed' || word.status === 'reversed';
  if (isUndone && effect.status === 'committed' && source === 'report') {
    return settle(transition, effect, { ...word, status: 'reversed' }, source);
  }
  observe(transition, effect, word, source, contradicts(effect, word, source));
}

function contradicts(effect: EffectState, word: Word, source: Source): boolean {
  const saysItWent = word.status === 'committed' || word.status === 'pending';
  // A provider's report outranks what a send returned, however late that is heard.
  if (effect.status === 'failed') return saysItWent && (effect.source !== 'report' || source === 'report');
  if (effect.status !== 'committed' || word.status === 'pending') return false;
  if (word.status !== 'committed') return true;
  // Two sends under one key that answer differently may have been carried out twice.
  return source === 'run' && effect.source === 'run' && !isDeepStrictEqual(word.output, effect.output);
}

function observe(
  transition: Transition,
  effect: EffectState,
  word: Word,
  source: Exclude<Source, 'engine'>,
  isContrary = false,
) {
  transition.append({
    type: 'effect_observed',
    effectId: effect.id,
    status: word.status === 'reversed' ? 'failed' : word.status,
    source,
    code: 'code' in word ? word.code : undefined,
    contradicts: isContrary || undefined,
  });
}

/** Records how one attempt ended. */
export function endAttempt(
  transition: Transition,
  effect: EffectState,
  attempt: number,
  result: Word | Doubt,
): void {
  // Once there has been a second attempt, neither one's refusal says what the other did.
  const provesNothing = result.status === 'doubt' || (result.status === 'failed' && effect.attempts > 1);
  if (!provesNothing) return hear(transition, effect, result, 'run');

  if (effect.inFlight && effect.attempts === attempt) {
    transition.append({
      type: 'effect_in_doubt',
      effectId: effect.id,
      attempt,
      code: result.code ?? 'failed',
    });
  } else if (result.status !== 'doubt') observe(transition, effect, result, 'run');
}

/** Records the provider's answer to a question put at `askedAt`. `undefined`: it has no trace. */
export function endQuery(
  transition: Transition,
  effect: EffectState,
  askedAt: number,
  answer: Word | Doubt | undefined,
): void {
  const isNews = answer && answer.status !== 'doubt' && answer.status !== effect.status;
  if (isNews) return hear(transition, effect, answer, 'find');

  const isProvenAbsent =
    !answer && effect.status === 'unknown' && !effect.ref && askedAt >= horizonOf(transition, effect);
  if (isProvenAbsent) return settle(transition, effect, { status: 'failed', code: 'never_landed' }, 'find');
  const found = !answer ? 'nothing' : answer.status === 'pending' ? 'pending' : 'no_answer';
  transition.append({ type: 'effect_queried', effectId: effect.id, askedAt, found });
}
