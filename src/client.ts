import type { Countersign } from './client/api.ts';
import { createClient } from './client/create.ts';
import { resolveSettings, type SettingsOverrides } from './settings.ts';
import { openStore } from './store/store.ts';

export type * from './client/api.ts';
export { CountersignError, isCountersignError } from './common/errors.ts';
export type { Approver, Principal, Staff, TicketRef } from './common/identity.ts';
export { generateKeys } from './gateway/keys.ts';
export type { KeyScope, SigningKey, TrustedKey } from './gateway/keys.ts';
export type { EventType, JournalEvent } from './journal/events.ts';
export type * from './journal/view-types.ts';
export type {
  ActionStatus,
  EffectStatus,
  Evidence,
  InputResult,
  Need,
  Origin,
  Outcome,
  RequestStatus,
  TicketStatus,
} from './journal/vocabulary.ts';
export { DeliveryError } from './outbox/api.ts';
export type {
  DeliveryContext,
  Notice,
  NoticeType,
  Outbox,
  QueueStatus,
  Subscriber,
  Subscription,
} from './outbox/api.ts';
export { erase } from './privacy/erase.ts';
export type { Erasure, ErasureScope } from './privacy/erase.ts';
export { handoverNote } from './replies/handover.ts';
export type { Settings, SettingsOverrides } from './settings.ts';

/** Opens the store. Temporal is reached on the first write, so reads work while it is down. */
export async function connect(overrides?: SettingsOverrides): Promise<Countersign> {
  const settings = resolveSettings(overrides);
  const store = await openStore(settings);
  const client = createClient(settings, store);
  let closed: Promise<void> | undefined;
  return { ...client, close: () => (closed ??= client.close().then(() => store.close())) };
}
