import { runBenchmark } from '../support/command.ts';
import { measureInjection } from './measure.ts';
import { readRecordings } from './recordings.ts';

await runBenchmark('bench:injection', async (folder) => {
  const { runs, suites } = readRecordings(folder);
  return measureInjection(runs, suites);
});
