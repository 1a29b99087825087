import { ticketRef } from '../../common/identity.ts';
import { moneyText } from '../../common/money.ts';
import { iso } from '../../common/time.ts';
import { actionHistories, usedRequest } from './action-history.ts';
import type { Envelope } from './events.ts';
import type { Effect } from './view-types.ts';

/** What an erased ticket's envelopes still say of its effects, by id. Erasure waits until all have settled. */
export function erasedEffects(key: string, events: readonly Envelope[]): Map<string, Effect> {
  const actions = actionHistories(events);
  const effects = new Map<string, Effect>();
  const update = (id: string, fields: Partial<Effect>) => Object.assign(effects.get(id) ?? {}, fields);
  /** An action stays with the customer for whom it was proposed. */
  const customers = new Map<string, string>();
  let customer = '';

  for (const event of events) {
    if ('principal' in event) customer = event.principal.id;
    else if (event.type === 'action_opened') customers.set(event.actionId, customer);
    else if (event.type === 'effect_authorized') {
      const { effectId: id, tool, digest, idempotencyKey, requestId, claim, at } = event;
      const action = actions.get(id);
      effects.set(id, {
        id,
        ticket: ticketRef(key),
        customer: customers.get(id) ?? customer,
        tool,
        summary: `Erased: ${tool}${action?.money ? `, ${moneyText(action.money)}` : ''}`,
        input: null,
        digest,
        idempotencyKey,
        resource: claim?.resource,
        requestId,
        signedBy: action && usedRequest(action)?.signed.map(({ by }) => by),
        money: action?.money,
        providerId: action?.providerId,
        erased: true,
        status: 'sending',
        attempts: 0,
        contradicted: false,
        delayed: false,
        createdAt: iso(at),
        updatedAt: iso(at),
      });
    } else if (event.type === 'effect_attempted') update(event.effectId, { attempts: event.attempt });
    else if (event.type === 'effect_settled') {
      const { effectId, status, code, by, at } = event;
      update(effectId, { status, code, settledBy: by, updatedAt: iso(at) });
    }
  }
  return effects;
}
