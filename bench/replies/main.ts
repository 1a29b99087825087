import { join } from 'node:path';
import { loadRetailAgent } from '../../examples/retail/agent.ts';
import { loadScenarios } from '../../src/testing/load.ts';
import { runBenchmark } from '../support/command.ts';
import { measureReplies } from './measure.ts';

const RECORDINGS = ['recorded-gpt-4o.jsonl', 'recorded-gpt-4.1.jsonl'];

await runBenchmark('bench:replies', async (folder) => {
  const agent = loadRetailAgent(folder);
  const { scenarios } = await loadScenarios(RECORDINGS.map((file) => join(folder, file)));
  return measureReplies(agent, scenarios);
});
