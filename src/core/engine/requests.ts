import type { Ask } from '../../agent/policy.ts';
import { toMs } from '../../common/duration.ts';
import { sha256 } from '../../common/hash.ts';
import { rulesOf } from '../gateway/judge.ts';
import { mergeNeeds, needOf, signersOf, unmetNeeds } from '../journal/signers.ts';
import { idOf } from '../journal/ids.ts';
import type { ActionState, RequestState } from '../journal/state.ts';
import type { Transition } from './transition.ts';

const DEFAULT_EXPIRY = '24h';

/** What an earlier request demanded still holds, whatever the rules say now. */
export type Inherited = Pick<RequestState, 'needs' | 'rules'> &
  Partial<Pick<RequestState, 'expiresAt' | 'escalation'>>;

export function openRequest(
  transition: Transition,
  action: ActionState,
  {
    asks,
    summary,
    position,
    inherited,
  }: { asks: readonly Ask[]; summary: string; position: number; inherited?: Inherited },
): void {
  const { now, agent } = transition;
  const soonest = (durations: readonly Ask['expires'][]) => {
    const given = durations.filter((duration) => duration !== undefined);
    return given.length > 0 ? now + Math.min(...given.map(toMs)) : undefined;
  };
  const [escalation] = asks.flatMap(({ escalate, role = agent.staffRole }) =>
    escalate ? [{ at: now + toMs(escalate.after), from: role, to: escalate.to }] : [],
  );

  transition.append({
    type: 'request_opened',
    requestId: idOf.request(action.id, action.requestCount + 1),
    actionId: action.id,
    summaryHash: sha256(summary),
    needs: mergeNeeds([...(inherited?.needs ?? []), ...asks.map((each) => needOf(each, agent.staffRole))]),
    rules: [...new Set([...(inherited?.rules ?? []), ...rulesOf(asks)])],
    expiresAt:
      inherited?.expiresAt ?? soonest(asks.map(({ expires }) => expires)) ?? now + toMs(DEFAULT_EXPIRY),
    remindAt: soonest(asks.map(({ remindAfter }) => remindAfter)),
    escalation: inherited?.escalation ?? escalation,
    position,
    body: { summary },
  });
}

export function grantIfSigned(transition: Transition, request: RequestState): void {
  if (
    request.status !== 'open' ||
    unmetNeeds(request, signersOf(request), transition.state.principal).length > 0
  )
    return;
  transition.append({ type: 'request_granted', requestId: request.id });
}
