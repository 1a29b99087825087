// npm run simulate:planted: shows that the checkers can fail, on copies of the engine that are broken on purpose.
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Check } from './checks/watched.ts';
import { ROOT, simulate } from './simulate.ts';

interface Fault {
  name: string;
  /** In the compiled file, `from` must match exactly once. */
  patch: [file: string, from: string, to: string];
  caughtAs: Check;
}

const FAULTS: Fault[] = [
  {
    name: 'three retries, which last 1.75 seconds',
    patch: ['agent/budget.js', 'retries: 200', 'retries: 3'],
    caughtAs: 'gave up',
  },
  {
    name: 'a new idempotency key for each attempt',
    patch: [
      'worker/effect-attempt.js',
      '{ ...call.context, signal }',
      '{ ...call.context, signal, idempotencyKey: `${Math.random()}` }',
    ],
    caughtAs: 'repeated effect',
  },
  {
    name: 'an action that does not wait for an unread message',
    patch: ['core/journal/queries.js', 'const isHeldByMessages = (state, action) =>', '$& false &&'],
    caughtAs: 'unread message',
  },
  {
    name: 'an action that waited for a worker, and leaves before the signals that came meanwhile',
    patch: ['worker/jobs.js', 'this.goesBack(id)', 'false'],
    caughtAs: 'unread message',
  },
  {
    name: 'a handover that voids open requests',
    patch: ['core/engine/endings.js', 'isUnused(action) && isModelsOwn(action)', 'isUnused(action)'],
    caughtAs: 'lost signature',
  },
  {
    name: 'an effect in doubt that is in no list',
    patch: ['store/projections.js', 'Number(needsAttention(effect))', '0'],
    caughtAs: 'nobody’s move',
  },
  {
    name: 'a receipt that says "done" of what is only under way',
    patch: ['core/engine/replies.js', "pending: 'pending',", "pending: 'done',"],
    caughtAs: 'false receipt',
  },
];

/** A run stops at the first world that shows the fault. */
const MOST_TICKETS = 2_000;

const checkout = mkdtempSync(join(tmpdir(), 'countersign-planted-'));
try {
  for (const part of ['dist', 'package.json', 'test/simulator'])
    cpSync(join(ROOT, part), join(checkout, part), { recursive: true });
  symlinkSync(realpathSync(join(ROOT, 'node_modules')), join(checkout, 'node_modules'));

  for (const { name, patch, caughtAs } of FAULTS) {
    const [file, from, to] = patch;
    const path = join(checkout, 'dist', file);
    const sound = readFileSync(path, 'utf8');
    if (sound.split(from).length !== 2)
      throw new Error(`Update "${name}": dist/${file} must hold ${from} once`);
    writeFileSync(path, sound.replace(from, to));
    const { violations, figures } = await simulate(
      ['--tickets', `${MOST_TICKETS}`, '--until', caughtAs],
      checkout,
    );
    writeFileSync(path, sound);

    const found = violations.find(({ check }) => check === caughtAs);
    console.log(found ? `✓ ${name}, within ${figures.tickets} tickets: ${found.detail}` : `✗ MISSED ${name}`);
    if (!found) process.exitCode = 1;
  }
} finally {
  rmSync(checkout, { recursive: true });
}
