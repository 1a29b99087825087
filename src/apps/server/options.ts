import type { Config } from '../../agent/config.ts';
import type { Duration } from '../../common/duration.ts';
import type { Logger } from '../../common/logger.ts';
import type { OidcOptions } from './access/oidc-settings.ts';
import type { Persona, Session, Tenants } from './contract.ts';
import type { WebhookOptions } from './webhooks.ts';

export interface HttpOptions {
  /** Default: 8080. 0 takes a free one. */
  port?: number;
  /** Default: 127.0.0.1. */
  host?: string;
  /** The origin that browsers use, where a proxy stands in front. Default: the address listened on. */
  publicUrl?: string;
  /** Lets the server describe agents, and refuse an unknown one at once. No tool runs here. */
  config?: Config;
  oidc?: OidcOptions;
  /** Where to post what happens to tickets. Default: nowhere. */
  webhooks?: WebhookOptions;
  /** Temporal's web UI, for links to a ticket's history. */
  temporalUiUrl?: string;
  /** Lets staff write as any customer. For development: the server must then listen on loopback. */
  playground?: readonly Persona[];
  /** Requests a minute for each key, person or anonymous address. Default: 1,200. */
  rateLimit?: number;
  /** How many proxies in front add to `X-Forwarded-For`. Default: 0, and the header is ignored. */
  proxies?: number;
  /** Default: 12 hours. */
  sessionLifetime?: Duration;
  /** How long a write waits for a worker's answer before it is acknowledged as queued. Default: 5 seconds. */
  wait?: Duration;
  logger?: Logger;
}

export type { OidcOptions, WebhookOptions };

export type StaffMember = Session['staff'];

export interface NewLogin extends Omit<StaffMember, 'name'> {
  /** Default: the id. */
  name?: string;
  /** How long the link stays usable. Default: 15 minutes. */
  expires?: Duration;
}

export interface NewApiKey {
  name: string;
  tenants: Tenants;
  /** The most that a principal may hold in a ticket that this key starts, reads or writes to. */
  scopes: readonly string[];
  /** Lets a helpdesk relay what its staff do to a conversation. It can never approve, propose or settle. Default: false. */
  relay?: boolean;
  /** Default: never. */
  expires?: Duration;
}

export interface Server {
  /** The public origin. */
  url: string;
  port: number;
  /** A link that signs one person in, once. */
  loginLink(login: NewLogin): Promise<string>;
  /** The secret is not stored, so this is the only sight of it. */
  createApiKey(key: NewApiKey): Promise<{ id: string; secret: string }>;
  /** Ends the streams, waits for requests under way, then lets go of Temporal and the database. */
  stop(): Promise<void>;
}
