import { defineConfig } from 'countersign';
import { shopAgent } from './agent.ts';

export default defineConfig({ agents: { shop: shopAgent } });
