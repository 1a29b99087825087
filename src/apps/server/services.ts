import type { Countersign } from '../../client/api.ts';
import type { Keys } from '../../client/seals.ts';
import type { Logger } from '../../common/logger.ts';
import type { Store } from '../../store/store.ts';
import type { ApiKeys } from './access/api-keys.ts';
import type { Logins } from './access/logins.ts';
import type { IdentityProvider } from './access/oidc.ts';
import type { Changes } from './changes.ts';
import type { AgentInfo } from './contract.ts';
import type { Overviews } from './overview.ts';
import type { HttpSettings } from './settings.ts';
import type { OpenStreams } from './streams.ts';

/** What the routes work with. */
export interface Services {
  options: HttpSettings;
  /** The origin that browsers use. */
  origin: string;
  client: Countersign;
  store: Store;
  keys: Keys;
  apiKeys: ApiKeys;
  logins: Logins;
  identityProvider: IdentityProvider | undefined;
  changes: Changes;
  overviews: Overviews;
  /** Missing where the server was not given the config. */
  agents: ReadonlyMap<string, AgentInfo> | undefined;
  historyUrl(ticketKey: string): string | undefined;
  /** Throws once the caller is past the rate limit. */
  countRequest(caller: string): void;
  streams: OpenStreams;
  logger: Logger;
}
