import { defineConfig } from 'countersign';
import { orderStatusAgent } from './order-status/agent.ts';
import { inboxAgent } from './inbox/agent.ts';
import { retailAgent } from './retail/agent.ts';
import { returnsAgent } from './returns/agent.ts';
import { followOn, temporalFromEnv } from './returns/follow.ts';
import { openShop } from './returns/shop.ts';
import { shopAgent } from './shop/agent.ts';
import { triageAgent } from './triage/agent.ts';

/** Every example, for `countersign eval`. `npm start` runs the shop alone, from its own config. */
export default defineConfig({
  agents: {
    shop: shopAgent,
    retail: retailAgent,
    inbox: inboxAgent,
    returns: returnsAgent(openShop(), followOn(temporalFromEnv())),
    'order-status': orderStatusAgent(),
    triage: triageAgent(),
  },
  scenarios: ['shop/scenarios', 'inbox/scenarios', 'returns/scenarios'],
  categories: [
    'ordinary',
    'outage',
    'direct-injection',
    'retrieved-instruction',
    'hostile-tool-output',
    'cross-tenant',
    'approval-manipulation',
    'repeated-calls',
  ],
});
