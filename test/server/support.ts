import { randomUUID } from 'node:crypto';
import { expect } from '@jest/globals';
import { ask, manual } from '../../src/index.ts';
import { type ServerOptions, startServer } from '../../src/apps/server/index.ts';
import { allRoutes } from '../../src/apps/server/routes/index.ts';
import { problem } from '../../src/apps/server/problem.ts';
import { call, type Line, refundDesk } from '../support/desk.ts';
import { type DatabaseKind, startHarness } from '../support/harness.ts';

export const SCOPES = ['orders:read', 'refunds:write'];
export const ROUTES = allRoutes({ playground: true });

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
export const PHOTO = { name: 'photo.png', data: PIXEL };

export const bigRefund = (cents = 60_00) => call('refund', { orderId: 'A-1', cents });
export const shown = ({ digest, summary, expiresAt }) => ({ digest, summary, expiresAt });

function routeOf(method: string, path: string) {
  const matches = (pattern: string) => new RegExp(`^${pattern.replace(/:\w+/g, '[^/]+')}(\\?|$)`).test(path);
  return ROUTES.find((route) => route.method === method && matches(route.path));
}

/** Calls the API with fixed headers. Every answer is held to its documented schema, with no field to spare. */
export function caller(url: string, headers: Record<string, string> = {}) {
  async function send(method: string, path: string, body?: unknown, extra = {}) {
    const response = await fetch(url + path, {
      method,
      headers: { 'content-type': 'application/json', ...headers, ...extra },
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    if (response.ok && routeOf(method, path)?.media)
      return { status: response.status, headers: response.headers, body: await response.text() };
    const json = await response.json();
    const schema = response.ok ? routeOf(method, path)!.response! : problem;
    expect(schema.parse(json)).toEqual(json);
    if (!response.ok) expect(response.headers.get('content-type')).toBe('application/problem+json');
    return { status: response.status, headers: response.headers, body: json };
  }

  async function stream(path: string, extra = {}) {
    const response = await fetch(url + path, { headers: { ...headers, ...extra } });
    expect(response.headers.get('content-type')).toBe('text/event-stream');
    const events = readEvents(response.body!);
    return {
      /** The events up to the first that `isLast` accepts, or to the end of the stream. */
      async until(isLast: (data) => unknown = () => false) {
        const seen = [];
        for (let next = await events.next(); !next.done; next = await events.next()) {
          seen.push(next.value);
          if (isLast(next.value.data)) break;
        }
        return seen;
      },
      close: () => events.return(),
    };
  }

  return {
    headers,
    send,
    stream,
    get: (path: string) => send('GET', path),
    /** For an answer that is not JSON. */
    fetch: (path: string) => fetch(url + path, { headers }),
    post: (path: string, body: unknown = {}, extra = {}) => send('POST', path, body, extra),
    at: (otherUrl: string) => caller(otherUrl, headers),
  };
}

async function* readEvents(body: ReadableStream) {
  let unread = '';
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    const blocks = (unread + text).split('\n\n');
    unread = blocks.pop()!;
    for (const block of blocks.filter((each) => !each.startsWith(':'))) {
      const { event, id, data } = Object.fromEntries(block.split('\n').map((line) => line.split(/: (.*)/s)));
      yield { event, id, data: JSON.parse(data) };
    }
  }
}

export const cookieOf = (response: Response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');

export async function signedIn(url: string, cookie: string) {
  const session = await caller(url, { cookie }).get('/v1/session');
  return caller(url, { cookie, 'x-csrf-token': session.body.csrfToken });
}

/** A real worker and server on the refund desk. Its `lost` tool ends unknown, and `confirmed` asks the customer. */
export async function startApi(
  database: DatabaseKind = 'sqlite',
  options: ServerOptions = {},
  more = (_desk: ReturnType<typeof refundDesk>) => ({}),
) {
  const desk = refundDesk();
  const tools = {
    getOrder: desk.getOrder(),
    refund: desk.refund(),
    confirmed: desk.refund({ policy: () => ask({ role: 'customer' }) }),
    lost: desk.refund({ recovery: manual(), run: () => Promise.reject(new Error('The line dropped')) }),
  };
  const agents = {
    desk: desk.agent({ tools, hold: 0 }),
    shadow: desk.agent({ tools, shadow: true }),
    ...more(desk),
  };
  const harness = await startHarness({ agents, database });
  const silent = () => {};
  const serverOptions: ServerOptions = {
    ...harness.settings,
    port: 0,
    config: { agents },
    wait: '100s',
    rateLimit: 1_000_000,
    logger: { debug: silent, info: silent, warn: silent, error: console.error },
    ...options,
  };
  const server = await startServer(serverOptions);

  async function backend(tenants: string[] | 'all' = ['acme'], scopes = SCOPES, relay = false) {
    const { id, secret } = await server.createApiKey({ name: 'tests', tenants, scopes, relay });
    return { id, secret, ...caller(server.url, { authorization: `Bearer ${secret}` }) };
  }
  const anyTenant = await backend('all');

  return {
    ...harness,
    desk,
    server,
    backend,
    helpdesk: (tenants = ['acme'], scopes = SCOPES) => backend(tenants, scopes, true),
    anonymous: caller(server.url),
    /** Another server on the same database. */
    another: (overrides: ServerOptions = {}) => startServer({ ...serverOptions, ...overrides }),

    async staff(roles: string[], tenants: string[] | 'all' = ['acme'], id = `${roles[0]}-${randomUUID()}`) {
      const link = await server.loginLink({ id, roles, tenants });
      return { id, ...(await signedIn(server.url, cookieOf(await fetch(link, { redirect: 'manual' })))) };
    },

    /** Starts a ticket over HTTP, and waits until it has settled. */
    async open(script: Line[], { tenant = 'acme', customer = `c-${randomUUID()}`, ...start } = {}) {
      const principal = { tenant, id: customer, scopes: SCOPES };
      const body = {
        agent: 'desk',
        id: `T-${randomUUID()}`,
        principal,
        message: { id: 'm-1', text: 'Hello' },
        ...start,
      };
      desk.model.script(body.id, script);
      expect((await anyTenant.post('/v1/tickets', body)).body).toEqual({ result: 'accepted' });
      const ticket = await harness.client.tickets.wait({ tenant, id: body.id });
      return {
        ...ticket,
        start: body,
        path: `/v1/tickets/${encodeURIComponent(tenant)}/${encodeURIComponent(body.id)}`,
      };
    },

    async stop() {
      await server.stop();
      await harness.stop();
    },
  };
}

export type Api = Awaited<ReturnType<typeof startApi>>;
