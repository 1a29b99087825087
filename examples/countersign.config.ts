import { defineConfig } from 'countersign';
import { shopAgent } from './shop/agent.ts';

/** Every example, for `countersign eval`. `npm start` runs the shop alone, from its own config. */
export default defineConfig({
  agents: {
    shop: shopAgent,
  },
});
