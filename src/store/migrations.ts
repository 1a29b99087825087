/** `text` is a text column that sorts by bytes, as SQLite's do. */
type Migration = (types: { text: string }) => string;

/** A released entry never changes: add another. Only `cs_events.body` may hold customers' words. */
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
};
