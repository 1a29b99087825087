import { atLeast, benchmark, main } from './command.js';
import { rounded, spread } from './stats.js';
import { startVariant } from './variants.js';

const STEPS = 4;

const command = benchmark('bench:slow', 'Shows what Countersign adds to a ticket whose model takes its time.')
  .option('--model-ms <n>', 'how long each model call takes', atLeast(1), 1000)
  .option('--alone <n>', 'tickets run one at a time', atLeast(1), 10)
  .option('--in-flight <n>', 'tickets that one worker then keeps in flight', atLeast(1), 300)
  .option('--waves <n>', 'how many times over each of those is replaced as it ends', atLeast(1), 3)
  .option('--warm-up <n>', 'instant tickets before that', atLeast(1), 200);

// A failed ticket, or a call too many or too few, ends the benchmark with an error.
async function measure(servers, options) {
  const { modelMs, alone, inFlight, waves, warmUp } = options;
  const variant = await startVariant(servers, 'countersign', options);
  await variant.round({ tickets: warmUp, concurrency: 32 });

  async function load(tickets, concurrency) {
    console.error(`${tickets} tickets, ${concurrency} at a time`);
    const { latencies, ticketsPerSecond, memoryMb } = await variant.round({
      tickets,
      concurrency,
      modelMs,
      mayWait: concurrency > 1,
    });
    const latency = spread(latencies);
    return {
      inFlight: concurrency,
      completed: latencies.length,
      p50Ms: latency.p50,
      p95Ms: latency.p95,
      overheadPercent: rounded((latency.p50 / (STEPS * modelMs) - 1) * 100),
      ticketsPerSecond: rounded(ticketsPerSecond),
      memoryMb: Math.round(memoryMb),
    };
  }

  const figures = { modelMs, alone: await load(alone, 1), crowded: await load(inFlight * waves, inFlight) };
  await variant.stop();
  return figures;
}

await main(command, { measure, print: ({ alone, crowded }) => console.table({ alone, crowded }) });
