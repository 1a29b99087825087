import { DAY_MS } from '../common/time.ts';

interface Dialect {
  /** A text column that sorts by bytes, as SQLite's do. */
  text: string;
  /** A field of an event's envelope, as text. */
  field: (event: string, name: string) => string;
}

type Migration = (dialect: Dialect) => string;

/** A released entry never changes: add another. Only `cs_events.body` and `cs_blobs.body` may hold customers' words. */
export const MIGRATIONS: Record<string, Migration> = {
  journal: ({ text }) => `
    CREATE TABLE cs_events (
      ticket ${text} NOT NULL, seq INTEGER NOT NULL, type TEXT NOT NULL, at BIGINT NOT NULL,
      envelope TEXT NOT NULL, body TEXT,
      PRIMARY KEY (ticket, seq));

    CREATE TABLE cs_tickets (
      ticket ${text} PRIMARY KEY, tenant ${text} NOT NULL, id ${text} NOT NULL, agent ${text} NOT NULL,
      customer ${text} NOT NULL, status TEXT NOT NULL, outcome TEXT, reason TEXT, tokens BIGINT NOT NULL,
      unread INTEGER NOT NULL, erased INTEGER NOT NULL, created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL,
      busy_at BIGINT);
    CREATE INDEX cs_tickets_busy ON cs_tickets (busy_at) WHERE busy_at IS NOT NULL;
    CREATE INDEX cs_tickets_newest ON cs_tickets (created_at, ticket);
    CREATE INDEX cs_tickets_by_tenant ON cs_tickets (tenant, created_at, ticket);
    CREATE INDEX cs_tickets_by_status ON cs_tickets (status, created_at, ticket);
    CREATE INDEX cs_tickets_by_customer ON cs_tickets (customer);
    CREATE INDEX cs_tickets_by_id ON cs_tickets (id);
    CREATE INDEX cs_tickets_changed ON cs_tickets (updated_at);

    CREATE TABLE cs_requests (
      id ${text} PRIMARY KEY, ticket ${text} NOT NULL, tenant ${text} NOT NULL, customer ${text} NOT NULL,
      tool TEXT NOT NULL, status TEXT NOT NULL, roles TEXT NOT NULL,
      opened_at BIGINT NOT NULL, expires_at BIGINT NOT NULL, decided_at BIGINT);
    CREATE INDEX cs_requests_open ON cs_requests (expires_at, id) WHERE status = 'open';
    CREATE INDEX cs_requests_by_ticket ON cs_requests (ticket);

    CREATE TABLE cs_effects (
      id ${text} PRIMARY KEY, ticket ${text} NOT NULL, tenant ${text} NOT NULL, customer ${text} NOT NULL,
      tool TEXT NOT NULL, resource ${text}, position BIGINT, status TEXT NOT NULL, attention INTEGER NOT NULL,
      created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL,
      UNIQUE (resource, position));
    CREATE INDEX cs_effects_newest ON cs_effects (created_at, id);
    CREATE INDEX cs_effects_for_people ON cs_effects (created_at, id) WHERE attention = 1;
    CREATE INDEX cs_effects_by_customer ON cs_effects (customer, created_at);

    CREATE TABLE cs_usage (
      counter ${text} NOT NULL, position BIGINT NOT NULL, effect ${text} NOT NULL, amount BIGINT NOT NULL,
      released INTEGER NOT NULL, at BIGINT NOT NULL,
      PRIMARY KEY (counter, position));
    CREATE INDEX cs_usage_in_window ON cs_usage (counter, at);
    CREATE INDEX cs_usage_by_effect ON cs_usage (effect);

    CREATE TABLE cs_drafts (
      id ${text} PRIMARY KEY, ticket ${text} NOT NULL, tenant ${text} NOT NULL, status TEXT NOT NULL,
      created_at BIGINT NOT NULL);
    CREATE INDEX cs_drafts_open ON cs_drafts (created_at, id) WHERE status = 'open';

    CREATE TABLE cs_pauses (
      agent ${text} NOT NULL, tenant ${text} NOT NULL, tool ${text} NOT NULL, detail TEXT NOT NULL,
      since BIGINT NOT NULL,
      PRIMARY KEY (agent, tenant, tool));`,

  server: ({ text }) => `
    CREATE TABLE cs_api_keys (
      id ${text} PRIMARY KEY, hash ${text} NOT NULL UNIQUE, name TEXT NOT NULL, grants TEXT NOT NULL,
      created_at BIGINT NOT NULL, expires_at BIGINT, revoked_at BIGINT);
    CREATE TABLE cs_logins (
      hash ${text} PRIMARY KEY, kind TEXT NOT NULL, staff_id ${text} NOT NULL, staff TEXT NOT NULL,
      expires_at BIGINT NOT NULL);

    CREATE INDEX cs_tickets_by_tenant_status ON cs_tickets (tenant, status, created_at, ticket);
    CREATE INDEX cs_requests_by_customer ON cs_requests (customer) WHERE status = 'open';
    CREATE INDEX cs_requests_decided ON cs_requests (decided_at) WHERE decided_at IS NOT NULL;
    CREATE INDEX cs_events_figures ON cs_events (type, at)
      WHERE type = 'turn_ended' OR type = 'model_answered' OR type = 'model_failed'
         OR type = 'call_denied' OR type = 'action_stopped';`,

  outbox: ({ text }) => `
    CREATE TABLE cs_subscriptions (
      type TEXT NOT NULL, tenant ${text} NOT NULL, subscriber ${text} NOT NULL,
      PRIMARY KEY (type, tenant, subscriber));

    CREATE TABLE cs_outbox (
      subscriber ${text} NOT NULL, ticket ${text} NOT NULL, seq INTEGER NOT NULL, type ${text} NOT NULL,
      subject TEXT NOT NULL, at BIGINT NOT NULL, queued_at BIGINT NOT NULL, due_at BIGINT,
      attempts INTEGER NOT NULL,
      PRIMARY KEY (subscriber, ticket, seq, type));
    CREATE INDEX cs_outbox_due ON cs_outbox (subscriber, due_at);

    CREATE TABLE cs_outbox_memos (
      subscriber ${text} NOT NULL, ticket ${text} NOT NULL, subject ${text} NOT NULL, memo TEXT NOT NULL,
      PRIMARY KEY (subscriber, ticket, subject));`,

  seals: ({ text }) => `
    CREATE TABLE cs_seals (
      position BIGINT PRIMARY KEY, ticket ${text} NOT NULL, through INTEGER NOT NULL, head TEXT NOT NULL,
      content TEXT, salt TEXT, at BIGINT NOT NULL);
    CREATE INDEX cs_seals_by_ticket ON cs_seals (ticket, through);
    CREATE TABLE cs_seal_nodes (id BIGINT PRIMARY KEY, hash TEXT NOT NULL);
    CREATE TABLE cs_checkpoint (size BIGINT PRIMARY KEY, note TEXT NOT NULL);`,

  // Of tickets from before, those with work or a timer are due at once. Idle ones are left for three days,
  // and then come due a tenth of a second apart, to be resolved.
  lifecycle: ({ text, field }) => `
    ALTER TABLE cs_tickets RENAME COLUMN busy_at TO due_at;
    ALTER TABLE cs_tickets ADD COLUMN waiting_on ${text};
    ALTER TABLE cs_tickets ADD COLUMN waiting_since BIGINT;
    ALTER TABLE cs_tickets ADD COLUMN handover TEXT;
    ALTER TABLE cs_tickets ADD COLUMN handover_reason TEXT;
    ALTER TABLE cs_tickets ADD COLUMN assignee ${text};
    ALTER TABLE cs_tickets ADD COLUMN unseen INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE cs_tickets ADD COLUMN resolution TEXT;
    ALTER TABLE cs_tickets ADD COLUMN rating INTEGER;
    CREATE INDEX cs_tickets_waiting_on ON cs_tickets (waiting_on) WHERE waiting_on IS NOT NULL;
    UPDATE cs_tickets SET waiting_since = updated_at, unseen = unread WHERE status = 'with_people';
    UPDATE cs_tickets SET handover = outcome, handover_reason = reason
      WHERE status = 'with_people' AND outcome NOT IN ('replied', 'draft', 'cancelled');
    UPDATE cs_tickets SET due_at = ${Date.now() + 3 * DAY_MS} + 100 * idle.place
      FROM (SELECT ticket, row_number() OVER (ORDER BY updated_at) AS place FROM cs_tickets
            WHERE status = 'waiting_for_customer') AS idle
      WHERE idle.ticket = cs_tickets.ticket AND due_at IS NULL;
    UPDATE cs_tickets SET due_at = updated_at WHERE erased = 0 AND ticket IN (
      SELECT ticket FROM cs_requests WHERE status IN ('open', 'granted')
      UNION SELECT ticket FROM cs_effects WHERE status IN ('sending', 'pending', 'unknown')
      UNION SELECT ticket FROM cs_drafts WHERE status = 'open');

    ALTER TABLE cs_effects ADD COLUMN fingerprint TEXT;
    CREATE TABLE cs_refusals (
      action ${text} PRIMARY KEY, ticket ${text} NOT NULL, resource ${text}, needs TEXT, at BIGINT NOT NULL);
    CREATE INDEX cs_refusals_by_resource ON cs_refusals (resource, at);
    INSERT INTO cs_refusals
      SELECT ${field('stop', 'actionId')}, ticket,
        (SELECT ${field('e', 'resource')} FROM cs_events e WHERE e.ticket = stop.ticket AND e.type = 'action_judged'
           AND ${field('e', 'actionId')} = ${field('stop', 'actionId')} ORDER BY seq DESC LIMIT 1),
        (SELECT ${field('e', 'needs')} FROM cs_events e WHERE e.ticket = stop.ticket AND e.type = 'request_opened'
           AND ${field('e', 'actionId')} = ${field('stop', 'actionId')} ORDER BY seq DESC LIMIT 1),
        at
      FROM cs_events stop
      WHERE type = 'action_stopped' AND ${field('stop', 'status')} IN ('rejected', 'revoked', 'replaced');

    CREATE TABLE cs_blobs (id ${text} PRIMARY KEY, ticket ${text} NOT NULL, body TEXT NOT NULL, created_at BIGINT NOT NULL);
    CREATE INDEX cs_blobs_by_ticket ON cs_blobs (ticket);
    CREATE TABLE cs_customers (customer ${text} NOT NULL, ticket ${text} NOT NULL, PRIMARY KEY (customer, ticket));
    CREATE TABLE cs_deployed (agent ${text} NOT NULL, tool ${text} NOT NULL, seen_at BIGINT NOT NULL, PRIMARY KEY (agent, tool));
    CREATE TABLE cs_pause_history (
      id ${text} PRIMARY KEY, agent ${text} NOT NULL, tenant ${text} NOT NULL, tool ${text} NOT NULL,
      change TEXT NOT NULL, detail TEXT NOT NULL, at BIGINT NOT NULL);
    INSERT INTO cs_pause_history
      SELECT agent || ' ' || tenant || ' ' || tool || ' ' || since, agent, tenant, tool, 'set', detail, since FROM cs_pauses;`,

  // Workers fill in the rest from the journals, which only they can read.
  search_and_figures: () => `
    ALTER TABLE cs_tickets ADD COLUMN ids TEXT;
    ALTER TABLE cs_tickets ADD COLUMN terms TEXT;
    ALTER TABLE cs_tickets ADD COLUMN version TEXT;
    ALTER TABLE cs_tickets ADD COLUMN figures TEXT;
    ALTER TABLE cs_tickets ADD COLUMN first_answer_ms BIGINT;
    ALTER TABLE cs_tickets ADD COLUMN staff_waits TEXT;
    UPDATE cs_tickets SET ids = upper(id) || '\n' || upper(customer);
    DROP INDEX cs_tickets_by_id;
    CREATE INDEX cs_tickets_unindexed ON cs_tickets (ticket) WHERE terms IS NULL;
    CREATE INDEX cs_tickets_inbox ON cs_tickets (coalesce(waiting_since, ${Number.MAX_SAFE_INTEGER}), ticket)
      WHERE status = 'with_people';`,

  refused_starts: () => `
    CREATE INDEX cs_events_unopened ON cs_events (ticket) WHERE seq = 1 AND type <> 'ticket_opened';`,

  reader_figures: () => `
    CREATE INDEX cs_events_readings ON cs_events (type, at) WHERE type = 'reply_read' OR type = 'reading_failed';`,
};
