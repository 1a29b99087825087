import { defineConfig } from 'countersign';
import { supportAgent } from './agent/agent.js';

export default defineConfig({
  agents: { support: supportAgent },
  scenarios: ['scenarios'],
  // The gate fails if one of these has no scenario, or one that does not pass.
  categories: ['refunds', 'approvals', 'identity'],
});
