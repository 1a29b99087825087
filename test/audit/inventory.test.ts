import { expect, test } from '@jest/globals';
import { inventory } from '../../src/operations/audit/inventory.ts';
import { deny, manual, reconcile } from '../../src/index.ts';
import { runCli } from '../support/cli.ts';
import { refundDesk } from '../support/desk.ts';

test('it says who must sign, how doubt is settled, and which tools have a fake', async () => {
  const desk = refundDesk();
  const tools = {
    getOrder: desk.getOrder({ credential: 'orders-readonly' }),
    refund: desk.refund({
      reversible: false,
      limits: [{ name: 'daily', per: 'customer', window: '24h', max: 3, exceeded: deny('too_many') }],
      recovery: reconcile(() => undefined, { landsWithin: '1m', idempotent: { keyLifetime: '24h' } }),
    }),
    wipe: desk.refund({ policy: undefined, highImpact: true, destinations: ['orderId'], recovery: manual() }),
  };
  let closed = 0;
  // `wipe` is the real tool again, which makes it no fake.
  const sandbox = () => ({ tools: { refund: desk.refund(), wipe: tools.wipe }, close: () => closed++ });
  const agent = desk.agent({ tools, sandbox, staffRole: 'ops', channel: { recovery: manual(), run() {} } });

  expect(await inventory({ agents: { desk: agent } })).toMatchObject([
    { tool: 'getOrder', scope: 'orders:read', credential: 'orders-readonly', approval: [], sandbox: false },
    {
      tool: 'refund',
      approval: ['policy', 'daily over 3 per customer in 24h: deny'],
      policy: expect.stringContaining('over_refundable'),
      reversible: false,
      recovery: 'reconcile within 1m, idempotent for 24h',
      sandbox: true,
    },
    {
      tool: 'wipe',
      approval: ['always ops', 'high impact: always a person', 'origin of orderId'],
      reversible: undefined,
      recovery: 'manual',
      sandbox: false,
    },
    { tool: '(reply)', kind: 'channel', recovery: 'manual' },
  ]);
  expect(closed).toBe(1);
});

test('the command prints a table of the shop', async () => {
  const { stdout } = await runCli(['inventory', '--config', 'examples/shop/countersign.config.ts']);
  expect(stdout).toMatch(
    /shop +refund +action +refunds:write +payments +no +idempotent for 24h +yes +policy/,
  );
});
