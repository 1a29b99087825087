import sql, { bulk } from 'sql-template-tag';
import { z } from 'zod';
import { durationSchema, positiveDurationSchema } from '../../agent/budget.ts';
import { callbackSchema } from '../../common/schemas.ts';
import { idSchema } from '../../common/identity.ts';
import { iso } from '../../common/time.ts';
import { validate } from '../../common/validate.ts';
import type { Database } from '../../store/database.ts';
import { NOTICE_TYPES } from '../../core/journal/notices.ts';
import type { Outbox, QueueStatus, Subscriber, Subscription } from './api.ts';
import { EVERY_TENANT } from '../../store/outbox.ts';
import { Queue } from '../../store/outbox-queue.ts';
import { startRelay } from './relay.ts';

const subscriberSchema = z.strictObject({
  name: idSchema,
  types: z.array(z.enum(NOTICE_TYPES)).min(1).optional(),
  tenants: z.array(idSchema).min(1).max(200).optional(),
  timeout: positiveDurationSchema.optional(),
  retryAfter: positiveDurationSchema.optional(),
  giveUpAfter: durationSchema.optional(),
  pollEvery: positiveDurationSchema.optional(),
  onError: callbackSchema.optional(),
  deliver: callbackSchema,
});

/** `close` stops every subscription that this outbox started. */
export function outboxOf(db: Database): { outbox: Outbox; close: () => Promise<unknown> } {
  const subscriptions: Subscription[] = [];
  const outbox: Outbox = {
    async subscribe(subscriber) {
      validate(subscriberSchema, subscriber, 'The subscriber', 'invalid_definition');
      await register(db, subscriber);
      const subscription = startRelay(new Queue(db, subscriber.name), subscriber);
      subscriptions.push(subscription);
      return subscription;
    },

    status: () => statusOf(db),

    async retry(name) {
      const now = Date.now();
      const rows = await db.query(sql`
        UPDATE cs_outbox SET due_at = ${now}, queued_at = ${now}
        WHERE subscriber = ${validate(idSchema, name, 'name')} AND due_at IS NULL RETURNING seq`);
      return rows.length;
    },

    async remove(name) {
      validate(idSchema, name, 'name');
      await db.atomically([
        sql`DELETE FROM cs_subscriptions WHERE subscriber = ${name}`,
        sql`DELETE FROM cs_outbox WHERE subscriber = ${name}`,
        sql`DELETE FROM cs_outbox_memos WHERE subscriber = ${name}`,
      ]);
    },
  };
  return { outbox, close: () => Promise.all(subscriptions.map((each) => each.stop())) };
}

/** Replaces what the name was subscribed to, with no moment between in which a notice is missed. */
function register(
  db: Database,
  { name, types = NOTICE_TYPES, tenants = [EVERY_TENANT] }: Subscriber,
): Promise<void> {
  const rows = types.flatMap((type) => tenants.map((tenant) => [type, tenant, name]));
  return db.atomically([
    sql`INSERT INTO cs_subscriptions (type, tenant, subscriber) VALUES ${bulk(rows)} ON CONFLICT DO NOTHING`,
    sql`DELETE FROM cs_subscriptions
        WHERE subscriber = ${name} AND (type NOT IN ${bulk([types])} OR tenant NOT IN ${bulk([tenants])})`,
  ]);
}

async function statusOf(db: Database): Promise<QueueStatus[]> {
  const rows = await db.query<{ name: string; waiting: number; total: number; oldest: number | null }>(sql`
    SELECT names.subscriber AS name, COUNT(due_at) AS waiting, COUNT(seq) AS total, MIN(at) AS oldest
    FROM (SELECT subscriber FROM cs_subscriptions UNION SELECT subscriber FROM cs_outbox) names
    LEFT JOIN cs_outbox ON cs_outbox.subscriber = names.subscriber
    GROUP BY names.subscriber ORDER BY names.subscriber`);
  return rows.map(({ name, waiting, total, oldest }) => ({
    name,
    waiting,
    parked: total - waiting,
    ...(oldest !== null && { oldestAt: iso(oldest) }),
  }));
}
