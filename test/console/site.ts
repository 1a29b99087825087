import type { BrowserContextOptions } from 'playwright-core';
import { shopAgent } from '../../examples/shop/agent.ts';
import { openShop } from '../../examples/shop/shop.ts';
import { standIn } from '../../examples/shop/stand-in.ts';
import { shopTools } from '../../examples/shop/tools.ts';
import { defineConfig, type ModelResponse } from '../../src/index.ts';
import { startServer } from '../../src/apps/server/index.ts';
import type { HttpOptions } from '../../src/apps/server/options.ts';
import { startHarness } from '../support/harness.ts';
import { startBrowser } from './browser.ts';
import { propose, storeAgent } from './store-agent.ts';

export type Site = Awaited<ReturnType<typeof startSite>>;
export type Tenant = ReturnType<Site['tenant']>;

const ADA = {
  label: 'Ada at Acme',
  agent: 'shop',
  principal: { tenant: 'acme', id: 'ada', scopes: ['orders:read', 'orders:write', 'refunds:write'] },
  suggestions: ['Where is order A-1002?', 'Please send order A-1002 to 5 Quay Road, Bath'],
};

interface Visitor extends BrowserContextOptions {
  name?: string;
  roles?: string[];
  /** The console's page to open, such as `/tickets`. */
  at?: string;
}

/** The real engine, server and browser. Only the model and the payment provider are stand-ins. */
export async function startSite(options: HttpOptions = {}) {
  const store = storeAgent();
  const shop = openShop();
  const agents = {
    store: store.definition,
    shop: { ...shopAgent, model: standIn, hold: 0, tools: shopTools(shop) },
  };
  const [harness, browser] = await Promise.all([startHarness({ agents }), startBrowser()]);
  const { client } = harness;
  const serve = (overrides: HttpOptions = {}) =>
    startServer({
      ...harness.settings,
      logLevel: 'error',
      port: 0,
      config: defineConfig({ agents }),
      playground: [
        ADA,
        { label: 'Bo at the store', agent: 'store', principal: { ...ADA.principal, id: 'bo' } },
      ],
      temporalUiUrl: 'http://127.0.0.1:8233',
      rateLimit: 100_000,
      wait: '100s',
      ...options,
      ...overrides,
    });
  const server = await serve();
  let tenants = 0;

  /** A tenant of a test's own, so that its queues hold nothing else. */
  function tenant(name = `tenant-${++tenants}`, via = server) {
    const ref = (id: string) => ({ tenant: name, id });

    async function ticket(id: string, message: string, script: ModelResponse[] = [], customer = 'ada') {
      store.scripts.set(`${name}/${id}`, script);
      const principal = { tenant: name, id: customer, scopes: ['orders'] };
      await client.tickets.start({ agent: 'store', id, principal, message });
      return client.tickets.wait(ref(id), { timeout: '100s' });
    }

    return {
      name,
      ref,
      ticket,
      /** The customer writes again. */
      write: async (id: string, text: string, attachments?: { name: string; data: Uint8Array }[]) => {
        const { principal } = await client.tickets.get(ref(id));
        await client.tickets.send(
          { id, principal, message: { id: text, text, attachments } },
          { wait: '100s' },
        );
      },
      approver: (id: string) => ({ approver: { kind: 'staff', tenant: name, id, roles: ['lead'] } as const }),
      /** A ticket whose agent proposes one refund. Gives the request that it raises. */
      async request(orderId: string, cents: number) {
        const { requests } = await ticket(`T-${orderId}`, `Please refund ${orderId}.`, [
          propose('refund', { orderId, cents }, 'The customer seems sincere.'),
        ]);
        return requests[0];
      },
      refunds: () => store.refunds.filter((each) => each.tenant === name).map(({ cents }) => cents),
      async signIn(id: string, { name: fullName, roles = ['lead', 'support'], at, ...window }: Visitor = {}) {
        const link = await via.loginLink({ id, name: fullName, roles, tenants: [name] });
        return browser.open(at ? `${link}#${at}` : link, window);
      },
    };
  }

  async function stop() {
    await browser.close();
    await server.stop();
    await harness.stop();
  }

  return { harness, client, server, serve, browser, shop, model: store.model, tenant, stop };
}
