import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { prose } from '../../src/index.ts';
import { loadStatements } from '../../src/testing/replies/load.ts';
import { type Measurement, runBenchmark } from '../support/command.ts';
import { isDomain, loadReplies } from './conversations.ts';
import { measureReplies, measureStatements } from './measure.ts';

// The path is a file of statements, one domain's folder, or a folder of domains.
await runBenchmark('bench:replies', async (path) => {
  if (path.endsWith('.jsonl')) return measureStatements(await loadStatements(path), prose());
  const folders = isDomain(path)
    ? [path]
    : (await readdir(path)).map((name) => join(path, name)).filter(isDomain);
  if (folders.length === 0) throw new Error(`Neither ${path} nor a folder in it has a policy.md`);

  const all: Measurement = { rates: [], cases: [], json: {} };
  for (const folder of folders) {
    const domain = basename(resolve(folder));
    const { rates, cases, json } = measureReplies(await loadReplies(folder), prose());
    all.rates.push(...rates.map((rate) => ({ ...rate, name: `${domain}: ${rate.name}` })));
    all.cases.push(...cases);
    all.json = folder === path ? json : { ...all.json, [domain]: json };
  }
  return all;
});
