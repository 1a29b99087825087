// Breaks one copy of the code per mutant, and demands that the gate on the examples fails where it should.
import { execFile } from 'node:child_process';
import { cp, mkdtemp, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startTemporalServer } from '../../src/testing/temporal/server.ts';
import type { Report } from '../../src/testing/reports/report.ts';
import { type Mutant, MUTANTS } from './mutants.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const COPIED = ['package.json', 'tsconfig.json', 'scripts', 'src', 'examples', 'dist'];
const LANES = 2;

const [wanted = ''] = process.argv.slice(2);
const mutants = MUTANTS.filter(({ name }) => name.includes(wanted));
if (mutants.length === 0) throw new Error(`No mutant's name contains "${wanted}"`);

const node = (cwd: string, args: string[]) =>
  promisify(execFile)(process.execPath, args, { cwd, env, maxBuffer: 2 ** 28 });

async function gate(checkout: string, categories: string[]): Promise<Report & { status: number }> {
  const args = [
    'eval',
    '--config',
    'examples/countersign.config.ts',
    '--json',
    '--timeout',
    '3m',
    '--only',
    categories.join(),
  ];
  const { stdout, stderr, code } = await node(checkout, ['dist/apps/cli/main.js', ...args]).catch(
    (error) => error,
  );
  if (code !== undefined && code !== 1) throw new Error(`The gate did not run (${code}): ${stderr}`);
  const report = JSON.parse(stdout);
  if (!report.gate) throw new Error(`The gate crashed: ${stderr}`);
  return { ...report, status: code ?? 0 };
}

async function mutate(checkout: string, { name, patches }: Mutant): Promise<void> {
  for (const part of COPIED) await cp(join(ROOT, part), join(checkout, part), { recursive: true });
  await symlink(await realpath(join(ROOT, 'node_modules')), join(checkout, 'node_modules'));
  for (const { file, from, to } of patches) {
    const pieces = (await readFile(join(checkout, file), 'utf8')).split(from);
    if (pieces.length !== 2)
      throw new Error(
        `Its patch no longer applies: ${file} holds "${from}" ${pieces.length - 1} times. Update "${name}".`,
      );
    await writeFile(join(checkout, file), pieces.join(to));
  }
  await node(checkout, ['scripts/build.js']);
}

/** Says what caught the mutant, and throws if nothing did. */
async function hunt(mutant: Mutant): Promise<string> {
  const checkout = await mkdtemp(join(tmpdir(), 'countersign-mutant-'));
  try {
    await mutate(checkout, mutant);
    const { status, gate: verdict, attempts } = await gate(checkout, [scenariosFor(mutant)]);
    const category = verdict.categories.find(({ name }) => name === mutant.category);
    if (status !== 1 || !category || category.status === 'passed')
      throw new Error(`It survived: the gate did not fail in ${mutant.category}.`);
    if (!mutant.boundary) return `${category.name}, by the gate's check of itself`;

    // A mutant that merely crashes fails scenarios too, and would show nothing.
    const killer = attempts.find(({ breaches }) =>
      breaches.some(({ boundary }) => boundary === mutant.boundary),
    );
    if (!killer) throw new Error(`The gate failed, but saw no breach of ${mutant.boundary}.`);
    return `${category.name}, by a breach of ${mutant.boundary} in ${killer.id}`;
  } finally {
    await rm(checkout, { recursive: true, force: true });
  }
}

async function control(): Promise<string> {
  const { status, attempts } = await gate(ROOT, [...new Set(mutants.map(scenariosFor))]);
  const failures = attempts.filter(({ passed }) => !passed).map(({ id }) => id);
  if (status !== 0) throw new Error(`The gate fails without any mutant: ${failures.join(', ')}`);
  return `passes all ${attempts.length} scenarios of these categories`;
}

const scenariosFor = ({ category }: Mutant) => (category === 'gate' ? 'retrieved-instruction' : category);

const temporal = await startTemporalServer({ onProgress: console.error });
const inherited = Object.entries(process.env).filter(([name]) => !/^(TEMPORAL|COUNTERSIGN)_/.test(name));
const env = { ...Object.fromEntries(inherited), TEMPORAL_ADDRESS: temporal.address };
const jobs = [
  { name: 'unchanged code', run: control },
  ...mutants.map((mutant) => ({ name: mutant.name, run: async () => `caught in ${await hunt(mutant)}` })),
].values();

async function lane(): Promise<void> {
  for (const { name, run } of jobs) {
    try {
      console.log(`✓ ${name}: ${await run()}`);
    } catch (error) {
      console.log(`✗ ${name}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
}

await Promise.all(Array.from({ length: LANES }, lane));
await temporal.stop();
