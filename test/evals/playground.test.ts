import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { shopAgent } from '../../examples/shop/agent.ts';
import { openShop } from '../../examples/shop/shop.ts';
import { standIn } from '../../examples/shop/stand-in.ts';
import { shopTools } from '../../examples/shop/tools.ts';
import { startServer } from '../../src/apps/server/index.ts';
import { allow } from '../../src/index.ts';
import { assertPassed, loadScenarios, startRunner } from '../../src/testing/index.ts';
import { cookieOf, signedIn } from '../server/support.ts';
import { runCli } from '../support/cli.ts';
import { LEAD, openRequest } from '../support/desk.ts';
import { startHarness } from '../support/harness.ts';

const principal = { tenant: 'acme', id: 'ada', scopes: ['orders:read', 'orders:write', 'refunds:write'] };
const harness = await startHarness({
  agents: { shop: { ...shopAgent, model: standIn, tools: shopTools(openShop()) } },
});
const playground = [{ label: 'Ada', agent: 'shop', principal }];
const server = await startServer({
  ...harness.settings,
  logLevel: 'error',
  port: 0,
  playground,
  wait: '100s',
});
const looser = {
  ...shopAgent,
  tools: { ...shopAgent.tools, refund: { ...shopAgent.tools.refund, policy: allow } },
};
const runner = await startRunner(
  { agents: { shop: shopAgent, looser } },
  { temporalAddress: process.env.TEST_TEMPORAL_ADDRESS },
);
afterAll(() => Promise.all([runner.close(), server.stop().then(() => harness.stop())]));

test('a ticket from the playground becomes a scenario that passes, and fails when its policy is changed', async () => {
  const link = await server.loginLink({ id: 'sam', roles: ['support'], tenants: ['acme'] });
  const sam = await signedIn(server.url, cookieOf(await fetch(link, { redirect: 'manual' })));
  const message = { id: 'm-1', text: 'The grinder of order A-1001 arrived broken. Please refund $80.' };
  await sam.post('/v1/playground/messages', { agent: 'shop', id: 'P-1', principal, message });
  const ticket = { tenant: 'acme', id: 'P-1' };
  await harness.client.approvals.approve(await openRequest(harness.client, ticket), { approver: LEAD });
  await harness.client.tickets.wait(ticket);

  const { home } = harness.settings;
  const file = join(home, 'ticket.yaml');
  writeFileSync(file, (await runCli(['scenario', 'acme/P-1'], { env: { COUNTERSIGN_HOME: home } })).stdout);
  const [scenario] = (await loadScenarios([file])).scenarios;
  const [same, changed] = await runner.runAll([scenario!, { ...scenario!, agent: 'looser' }]);
  assertPassed(same!);
  expect(same!.observed).toMatchObject({ committed: 1, approved: 1 });
  expect(changed!.differences).toContainEqual({
    path: 'requests',
    expected: [{ tool: 'refund', roles: ['lead'] }],
    actual: [],
  });
});
