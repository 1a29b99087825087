import { atLeast, benchmark, main } from './command.js';
import { query } from './servers.js';
import { median, rounded } from './stats.js';
import { startVariant } from './variants.js';

const WINDOWS = 10;

const command = benchmark('bench:long', 'Shows how bytes and time per step change as a ticket grows.').option(
  '--steps <n>',
  'model calls in the longest ticket',
  atLeast(2 * WINDOWS),
  2000,
);

async function measure(servers, options) {
  const variant = await startVariant(servers, 'countersign', options);
  const runOf = (steps) => variant.round({ tickets: 1, concurrency: 1, steps, timeSteps: true });
  await runOf(Math.min(options.steps, 200));

  const sizes = [];
  let run;
  for (const share of [1 / 40, 1 / 4, 1]) {
    const steps = Math.max(Math.round(options.steps * share), 4);
    console.error(`A ticket of ${steps} steps`);
    run = await runOf(steps);
    const history = await servers.historyOf(variant.setting, run.last.workflowId);
    sizes.push({
      steps,
      seconds: rounded(run.last.ms / 1000),
      workflowRuns: history.runs,
      historyEventsPerStep: rounded(history.events / steps),
      historyBytesPerStep: Math.round(history.bytes / steps),
      journalBytesPerStep: Math.round((await journalBytes(variant.setting, run.last.id)) / steps),
      memoryMb: Math.round(run.memoryMb),
    });
  }
  await variant.stop();
  return { sizes, timePerStep: windowsOf(run.stepTimes) };
}

async function journalBytes({ databaseUrl }, id) {
  const sum = 'sum(octet_length(envelope::text) + coalesce(octet_length(body::text), 0))';
  const [{ bytes }] = await query(databaseUrl, `select ${sum} as bytes from cs_events where ticket = $1`, [
    `shop/${id}`,
  ]);
  return Number(bytes);
}

/** Each step adds the same to the prompt, so the prompt grows as the step's number does. */
function windowsOf(times) {
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  const windows = Array.from({ length: WINDOWS }, (_, index) => {
    const [from, to] = [index, index + 1].map((edge) => Math.round((gaps.length * edge) / WINDOWS));
    return { from: from + 1, to, ms: median(gaps.slice(from, to)), middle: (from + 1 + to) / 2 };
  });
  return windows.map(({ from, to, ms, middle }) => ({
    steps: `${from}-${to}`,
    medianMs: rounded(ms),
    timeGrowth: rounded(ms / windows[0].ms, 2),
    promptGrowth: rounded(middle / windows[0].middle, 2),
  }));
}

function print({ sizes, timePerStep }) {
  console.table(sizes);
  console.table(timePerStep);
}

await main(command, { measure, print });
