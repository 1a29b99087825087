// npm run chaos:mutants: shows that the checker can fail, on copies of the engine that are broken on purpose.
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Findings } from './checker.ts';
import { plainTicket, type TicketPlan } from './plan.ts';
import { run } from './run.ts';
import { startServers } from './servers.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

interface Mutant {
  name: string;
  /** To the compiled files. Each must match exactly once. */
  patches: [file: string, from: string, to: string][];
  caughtAs: [check: keyof Findings, finding: RegExp];
}

const MUTANTS: Mutant[] = [
  {
    name: 'a random idempotency key',
    patches: [
      [
        'worker/effect-attempt.js',
        '{ ...call.context, signal }',
        '{ ...call.context, signal, idempotencyKey: crypto.randomUUID() }',
      ],
    ],
    caughtAs: ['duplicateEffects', /effect \w+ was paid \d+ times/],
  },
  {
    // Three things spend an approval: it stays with its action, a repeat asks anew, and the executor checks.
    name: 'no one-use check',
    patches: [
      [
        'core/journal/fold/actions.js',
        'requestCount: 0,',
        `requestCount: 0,
         ...[...state.actions.values()]
           .filter((earlier) => earlier.digest === digest && earlier.request?.status === 'used')
           .map(({ request }) => ({ request, status: 'granted' }))[0],`,
      ],
      ['core/gateway/judge.js', 'if (isRepeat || hasCommitted(state, digest))', 'if (false)'],
      ['core/gateway/proof.js', '!isOwnRequest(request, action)', 'false'],
    ],
    caughtAs: ['effectsWithoutAllow', /used an approval for the second time/],
  },
  {
    name: 'three retries for an outage',
    patches: [['agent/budget.js', 'retries: 200', 'retries: 3']],
    caughtAs: ['handovers', /handed over: model_unavailable/],
  },
];

// No process is struck, so each verdict follows from the code alone.
const TICKETS: TicketPlan[] = [
  { ...plainTicket(0), mishaps: ['lose_answer'] },
  { ...plainTicket(1), provider: 'stripe', mishaps: ['drop_after'] },
  { ...plainTicket(2), cents: 80_00, decision: 'approve', asksAgain: true },
  { ...plainTicket(3), outages: [{ of: 'model', ms: 6000, manner: 'error' }] },
];

function breakCopy(folder: string, { name, patches }: Mutant) {
  for (const part of ['dist', 'package.json'])
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  symlinkSync(realpathSync(join(ROOT, 'node_modules')), join(folder, 'node_modules'));
  for (const [file, from, to] of patches) {
    const pieces = readFileSync(join(folder, 'dist', file), 'utf8').split(from);
    if (pieces.length !== 2)
      throw new Error(`Update "${name}": dist/${file} has ${pieces.length - 1} of: ${from}`);
    writeFileSync(join(folder, 'dist', file), pieces.join(to));
  }
}

async function findingsWith(mutant?: Mutant) {
  const folder = mkdtempSync(join(scratch, 'run-'));
  if (mutant) breakCopy(folder, mutant);
  const own = { ...servers, databaseUrl: join(folder, 'journal.db') };
  const code = mutant && folder;
  // One at a time, so that the last one's outage meets no other.
  return (await run(TICKETS, { servers: own, folder, code, workers: 1, concurrency: 1 })).findings;
}

const scratch = mkdtempSync(join(tmpdir(), 'countersign-chaos-'));
const servers = await startServers(scratch, 'sqlite');
try {
  const [control, ...mutated] = await Promise.all([undefined, ...MUTANTS].map(findingsWith));
  const faults = Object.values(control!).flat();
  console.log(
    faults.length === 0 ? 'The unbroken engine passes' : `The unbroken engine FAILS: ${faults.join('; ')}`,
  );
  const caught = MUTANTS.filter(({ name, caughtAs: [check, expected] }, index) => {
    const finding = mutated[index]![check].find((each) => expected.test(each));
    console.log(finding ? `Caught ${name}: ${finding}` : `MISSED ${name}`);
    return finding;
  });
  process.exitCode = faults.length === 0 && caught.length === MUTANTS.length ? 0 : 1;
} finally {
  await servers.stop();
  rmSync(scratch, { recursive: true });
}
