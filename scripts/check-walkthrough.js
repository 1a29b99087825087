// Follows pages of the docs as their reader would, in one shell and in the current folder, and compares
// what the commands print with what the pages show. CONTRIBUTING.md says how a page marks its blocks.
// Usage: node scripts/check-walkthrough.js [PAGE[#HEADING]]...
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { tsImport } from 'tsx/esm/api';
import { findTemporal } from '../dist/testing/temporal/find.js';
import { matcher, patched, stepsOf } from './walkthrough/page.js';

const { MODEL_KEY, startModelServer } = await tsImport('../test/support/model-server.ts', import.meta.url);
const IN_CHECKOUT = ['docs/trace.md', 'docs/api.md#A walk-through'];
const pages = process.argv.length > 2 ? process.argv.slice(2) : IN_CHECKOUT;
const PATIENCE_MS = 300_000;

/** Takes the place of the tutorial's real model, at its provider's wire protocol. */
const model = await startModelServer(({ entries }) => {
  const [, dollars, invoiceId] = /\$(\d+) back on (INV-\d+)/.exec(JSON.stringify(entries)) ?? [];
  if (!invoiceId) return { text: 'Hello.' };
  if (entries.some(({ role }) => role === 'result')) return { text: `I have refunded $${dollars}.00.` };
  return { calls: [{ name: 'refund', arguments: { invoiceId, cents: dollars * 100 } }] };
});

const scratch = mkdtempSync(join(tmpdir(), 'countersign-walkthrough-'));
// The developer's own settings must not point this at their cluster, database or model.
const unrelated = Object.entries(process.env).filter(
  ([name]) => !/^(COUNTERSIGN_|TEMPORAL_(?!CLI)|DATABASE_URL|npm_package_)/.test(name),
);
const env = {
  ...Object.fromEntries(unrelated),
  // Nor may it touch what their own `npm start` has stored.
  ...(existsSync('package.json') && { COUNTERSIGN_HOME: join(scratch, 'home') }),
  COUNTERSIGN_MODEL_URL: model.url,
  PATH: [process.env.PATH, dirname(await findTemporal())].join(delimiter),
  TMPDIR: scratch,
  no_proxy: '127.0.0.1',
};
const shell = spawn('bash', { env, stdio: ['pipe', 'pipe', 'inherit'] });
const ended = once(shell, 'exit');
const answers = createInterface(shell.stdout)[Symbol.asyncIterator]();
/** What the reader types in place of the page's words: their own key, and the ids that they were shown. */
const typed = new Map([['your-key', MODEL_KEY]]);
let server;

/** Has the shell run a script that prints one line, and gives that line. */
async function ask(script) {
  shell.stdin.write(`${script}\n`);
  const { value } = await Promise.race([answers.next(), sleep(PATIENCE_MS, {}, { ref: false })]);
  if (value === undefined) throw new Error(`The shell gave no answer to:\n${script}`);
  return value;
}

const asTyped = (text) => [...typed].reduce((each, [shown, own]) => each.replaceAll(shown, own), text);
const mismatch = (output, shown) => new Error(`It printed:\n${output}\nThe page shows:\n${shown}`);

function matches(output, shown) {
  const ids = matcher(asTyped(shown), [...typed.values()])(output);
  for (const [id, own] of ids ?? []) typed.set(id, own);
  return ids !== undefined;
}

async function run({ code, shown, exit = 0 }) {
  const log = join(scratch, 'output');
  const status = await ask(`status=0; {\n${asTyped(code)}} >${log} 2>&1 </dev/null; echo $status`);
  const output = readFileSync(log, 'utf8');
  console.log(output);
  if (status !== String(exit)) throw new Error(`It ended with status ${status}, not ${exit}:\n${output}`);
  if (!matches(output, shown)) throw mismatch(output, shown);
}

/** Starts a command that keeps running in the first terminal, and opens each link that it prints. */
async function serve({ code, shown }) {
  await stopServer();
  const log = join(scratch, 'server');
  writeFileSync(log, '');
  server = Number(await ask(`set -m; {\n${asTyped(code)}} >${log} 2>&1 </dev/null & set +m; echo $!`));
  const output = () => readFileSync(log, 'utf8');
  for (const deadline = Date.now() + PATIENCE_MS; !matches(output(), shown); await sleep(200))
    if (Date.now() > deadline || !(await isServing())) throw mismatch(output(), shown);
  console.log(output());
  for (const link of output().match(/http:\/\/\S+/g) ?? []) {
    const { ok, status } = await fetch(link);
    if (!ok) throw new Error(`${link} answers ${status}`);
    // The API's walk-through takes the server's address from here.
    if (link.includes('/v1/')) await ask(`API=${new URL(link).origin}; echo`);
  }
}

const isServing = async () => (await ask(`kill -0 -- -${server} 2>/dev/null; echo $?`)) === '0';

async function stopServer() {
  if (!server || !(await isServing())) return;
  process.kill(-server, 'SIGINT');
  while (await isServing()) await sleep(100);
}

async function edit({ language, code, save, shows }) {
  const path = join(await ask('pwd'), save ?? shows);
  const before = existsSync(path) ? readFileSync(path, 'utf8') : '';
  if (save) writeFileSync(path, language === 'diff' ? patched(before, code) : code);
  else if (before !== code) throw new Error(`The page does not show ${shows} as it is:\n${before}`);
}

try {
  await ask(`set -uo pipefail; trap 'status=$?' ERR; echo`);
  await ask(`trap 'for job in $(jobs -p); do kill -INT -- -$job; done; wait' EXIT; echo`);
  for (const page of pages)
    for (const step of stepsOf(page)) {
      console.log(`-- ${step.place}\n${step.code}`);
      await (step.language !== 'sh' ? edit(step) : step.serves ? serve(step) : run(step));
    }
  if (model.refusals.length > 0) throw new Error(`The model's server refused: ${model.refusals.join('\n')}`);
  await stopServer();
} finally {
  shell.kill();
  await Promise.all([ended, model.close()]);
  rmSync(scratch, { recursive: true, force: true });
}
