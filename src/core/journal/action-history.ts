import type { Approver } from '../../common/identity.ts';
import type { Money } from '../../common/money.ts';
import type { Envelope, EventType } from './events.ts';

export const ACTION_EVENTS = [
  'action_opened',
  'action_judged',
  'action_stopped',
  'request_opened',
  'request_signed',
  'request_granted',
  'effect_authorized',
  'effect_pending',
  'effect_settled',
] as const satisfies EventType[];

export interface RequestHistory {
  opened: Envelope<'request_opened'>;
  signed: Envelope<'request_signed'>[];
  grantedAt?: number;
}

/** What the envelopes say of an action, which is all that an erasure leaves. */
export interface ActionHistory {
  opened: Envelope<'action_opened'>;
  /** The member of staff who proposed it, or the action that it was edited from. */
  proposedBy?: Approver;
  editedBy?: Approver;
  money?: Money;
  requests: RequestHistory[];
  stopped?: Envelope<'action_stopped'>;
  authorized?: Envelope<'effect_authorized'>;
  settled?: Envelope<'effect_settled'>;
  providerId?: string;
}

/** The request whose approval the action used. */
export const usedRequest = ({ requests, authorized }: ActionHistory) =>
  requests.find(({ opened }) => opened.requestId === authorized?.requestId);

/** A ticket's actions, by id. */
export function actionHistories(events: readonly Envelope[]): Map<string, ActionHistory> {
  const actions = new Map<string, ActionHistory>();
  const requests = new Map<string, RequestHistory>();
  const update = (id: string, fields: Partial<ActionHistory>) => Object.assign(actions.get(id) ?? {}, fields);

  for (const event of events) {
    if (event.type === 'action_opened') {
      const before = actions.get(event.replaces ?? '');
      const proposedBy = before ? before.proposedBy : event.by;
      actions.set(event.actionId, { opened: event, proposedBy, editedBy: before?.stopped?.by, requests: [] });
    } else if (event.type === 'action_judged') update(event.actionId, { money: event.money });
    else if (event.type === 'action_stopped') update(event.actionId, { stopped: event });
    else if (event.type === 'request_opened') {
      const request = { opened: event, signed: [] };
      requests.set(event.requestId, request);
      actions.get(event.actionId)?.requests.push(request);
    } else if (event.type === 'request_signed') requests.get(event.requestId)?.signed.push(event);
    else if (event.type === 'request_granted')
      Object.assign(requests.get(event.requestId) ?? {}, { grantedAt: event.at });
    else if (event.type === 'effect_authorized') update(event.effectId, { authorized: event });
    else if (event.type === 'effect_settled') update(event.effectId, { settled: event });

    if ('providerId' in event && event.providerId) update(event.effectId, { providerId: event.providerId });
  }
  return actions;
}
