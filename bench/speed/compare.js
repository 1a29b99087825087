import { InvalidArgumentError } from 'commander';
import { atLeast, benchmark, main } from './command.js';
import { untilQuiet } from './servers.js';
import { median, rounded, spread } from './stats.js';
import { installPeers, startVariant, VARIANTS } from './variants.js';

const NAMES = Object.keys(VARIANTS);

function variantList(text) {
  const names = [...new Set(text.split(','))];
  if (!names.every((name) => NAMES.includes(name)))
    throw new InvalidArgumentError(`Choose from ${NAMES.join(', ')}.`);
  return names;
}

const command = benchmark(
  'bench',
  'Runs the reference and the typical ticket on Countersign and its peers, in interleaved rounds.',
)
  .option('--variants <names>', 'which to run, with commas between', variantList, NAMES)
  .option('--rounds <n>', 'rounds per variant', atLeast(1), 3)
  .option('--tickets <n>', 'reference tickets per round', atLeast(1), 200)
  .option('--typical <n>', 'typical tickets per round', atLeast(1), 64)
  .option('--concurrency <n>', 'tickets at a time', atLeast(1), 32)
  .option('--warm-up <n>', 'tickets per variant before the first round', atLeast(0), 200)
  .option(
    '--alone <n>',
    'tickets per variant run one at a time, for latency without a queue',
    atLeast(1),
    20,
  );

async function measure(servers, options) {
  const { rounds, tickets, typical, concurrency, warmUp, alone } = options;
  if (options.variants.some((name) => name !== 'countersign')) installPeers();
  const variants = [];
  for (const name of options.variants) {
    console.error(`Warming up ${name}`);
    const variant = await startVariant(servers, name, options);
    if (warmUp > 0) await variant.round({ tickets: warmUp, concurrency });
    await variant.round({ kind: 'typical', tickets: Math.min(warmUp, concurrency), concurrency });
    variants.push({ ...variant, rounds: { reference: [], typical: [] } });
  }

  for (let round = 0; round < rounds; round++) {
    for (const [kind, count] of Object.entries({ reference: tickets, typical })) {
      // The order turns, since a shared machine's speed drifts.
      for (const [place] of variants.entries()) {
        const variant = variants[(place + round) % variants.length];
        await untilQuiet();
        const result = await variant.round({ kind, tickets: count, concurrency });
        variant.rounds[kind].push(result);
        console.error(
          `Round ${round + 1}, ${kind}: ${variant.name} ${rounded(result.ticketsPerSecond)} tickets/s`,
        );
      }
    }
  }

  const figures = {};
  for (const variant of variants) {
    for (const [figure, value] of Object.entries(await figuresOf(servers, variant, alone)))
      (figures[figure] ??= {})[variant.name] = value;
    await variant.stop();
  }
  return { ...figures, method: { rounds, tickets, typical, concurrency, warmUp, alone } };
}

async function figuresOf(servers, { name, setting, rounds: { reference, typical }, round }, alone) {
  const middle = (rounds, figure) => rounded(median(rounds.map((each) => each[figure])));
  const speeds = (rounds) => rounds.map((each) => rounded(each.ticketsPerSecond));
  const { latencies, last } = await round({ tickets: alone, concurrency: 1 });
  const figures = {
    ticketsPerSecond: middle(reference, 'ticketsPerSecond'),
    ticketsPerSecondByRound: speeds(reference),
    typicalTicketsPerSecond: middle(typical, 'ticketsPerSecond'),
    typicalTicketsPerSecondByRound: speeds(typical),
    latencyMs: spread(reference.flatMap((each) => each.latencies)),
    latencyAloneMs: spread(latencies),
    cpuMsPerTicket: middle(reference, 'cpuMsPerTicket'),
    machineCpuMsPerTicket: middle(reference, 'machineCpuMsPerTicket'),
    typicalCpuMsPerTicket: middle(typical, 'cpuMsPerTicket'),
    typicalMachineCpuMsPerTicket: middle(typical, 'machineCpuMsPerTicket'),
    memoryMb: Math.round(Math.max(...[...reference, ...typical].map((each) => each.memoryMb))),
  };
  if (!last.workflowId) return figures;

  const { bytes, events } = await servers.historyOf(setting, last.workflowId);
  const ofTypical = await servers.historyOf(setting, typical.at(-1).last.workflowId);
  Object.assign(figures, {
    historyBytes: bytes,
    historyEvents: events,
    typicalHistoryBytes: ofTypical.bytes,
  });
  if (name === 'floor') return figures;
  const long = await round({ tickets: 1, concurrency: 1, steps: 50 });
  return {
    ...figures,
    historyBytesAt50Steps: (await servers.historyOf(setting, long.last.workflowId)).bytes,
  };
}

function print(figures) {
  const kb = (bytes) => bytes && rounded(bytes / 1000);
  const rowOf = (name) => ({
    'typical/s': figures.typicalTicketsPerSecond[name],
    'reference/s': figures.ticketsPerSecond[name],
    'p50 ms': figures.latencyMs[name].p50,
    'p95 ms': figures.latencyMs[name].p95,
    'alone ms': figures.latencyAloneMs[name].p50,
    'CPU ms': figures.cpuMsPerTicket[name],
    'with servers': figures.machineCpuMsPerTicket[name],
    'RSS MB': figures.memoryMb[name],
    events: figures.historyEvents?.[name],
    'history KB': kb(figures.historyBytes?.[name]),
    'at 50 steps': kb(figures.historyBytesAt50Steps?.[name]),
  });
  const known = (row) => Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined));
  console.table(
    Object.fromEntries(Object.keys(figures.ticketsPerSecond).map((name) => [name, known(rowOf(name))])),
  );
}

await main(command, { measure, print });
