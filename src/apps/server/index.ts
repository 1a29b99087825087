import { getRequestListener } from '@hono/node-server';
import { createClient } from '../../client/create.ts';
import { defaultLogger } from '../../common/logger.ts';
import { type Settings, settingsAmong, type SettingsOverrides } from '../../settings.ts';
import { openStore } from '../../store/store.ts';
import { workflowIdOf } from '../../workflows/workflow-id.ts';
import { ApiKeys } from './access/api-keys.ts';
import { Logins } from './access/logins.ts';
import { IdentityProvider } from './access/oidc.ts';
import { rateLimiter } from './access/rate-limit.ts';
import { signingKeyOf } from '../../client/seals.ts';
import { describeAgents } from './agents.ts';
import { createApp } from './app.ts';
import { Changes } from './changes.ts';
import { listen } from './listen.ts';
import type { HttpOptions, Server } from './options.ts';
import { Overviews } from './overview.ts';
import type { Services } from './services.ts';
import { HTTP_OPTIONS, originOf, resolveHttpSettings } from './settings.ts';
import { OpenStreams } from './streams.ts';
import { sendWebhooks } from './webhooks.ts';

export type {
  Acknowledgement,
  AgentInfo,
  ApprovalCard,
  Confirmation,
  Counts,
  CustomerView,
  Listing,
  Overview,
  PageQuery,
  Persona,
  Session,
  ShownRequest,
  Tenants,
  TicketMessage,
  TicketStart,
  Timeline,
} from './contract.ts';
export type * from './options.ts';
export type { Problem, ProblemCode } from './problem.ts';
export type { Api, Streams } from './routes/index.ts';

export type ServerOptions = HttpOptions & SettingsOverrides;

/** Serves the API and the console. It keeps no state of its own, so any number may share a database. */
export async function startServer(given: ServerOptions = {}): Promise<Server> {
  const options = resolveHttpSettings(given);
  const settings = settingsAmong(given, HTTP_OPTIONS);
  // Refuses to start without one, rather than fail at the first approval.
  signingKeyOf(settings);
  const logger = given.logger ?? defaultLogger(settings.logLevel);
  const agents = given.config && describeAgents(given.config);
  const store = await openStore(settings);
  const listener = await listen(options.host, options.port).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });

  const origin = originOf({ ...options, port: listener.port });
  const services: Services = {
    options,
    origin,
    store,
    keys: settings,
    agents,
    logger,
    client: createClient(settings, store),
    apiKeys: new ApiKeys(store.db, settings),
    logins: new Logins(store.db, settings),
    identityProvider: options.oidc && new IdentityProvider(options.oidc, origin),
    changes: new Changes(store.db, logger),
    overviews: new Overviews(store.db),
    streams: new OpenStreams(),
    countRequest: rateLimiter(options.rateLimit),
    historyUrl: (key) => options.temporalUiUrl && historyUrl(options.temporalUiUrl, settings, key),
  };
  // The process may be a user's own, whose Request and Response must stay as they are.
  listener.handle(getRequestListener(createApp(services).fetch, { overrideGlobalObjects: false }));
  try {
    if (options.webhooks) await sendWebhooks(options.webhooks, services);
  } catch (error) {
    await stop();
    throw error;
  }

  async function stop(): Promise<void> {
    services.streams.close();
    await Promise.all([listener.close(), services.changes.close()]);
    await services.client.close();
    await store.close();
  }
  let stopped: Promise<void> | undefined;
  return {
    url: origin,
    port: listener.port,
    loginLink: (login) => services.logins.link(login, origin),
    createApiKey: (key) => services.apiKeys.create(key),
    stop: () => (stopped ??= stop()),
  };
}

/** Lists every run of the ticket's workflow, since each later message may have started another. */
function historyUrl(ui: string, { temporal, taskQueue }: Settings, ticketKey: string): string {
  const query = encodeURIComponent(`WorkflowId=${JSON.stringify(workflowIdOf(taskQueue, ticketKey))}`);
  return `${ui.replace(/\/$/, '')}/namespaces/${encodeURIComponent(temporal.namespace)}/workflows?query=${query}`;
}
