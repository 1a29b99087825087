// Runs the curl walk-through of docs/api.md against the shop example, and compares what it prints.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const section = readFileSync('docs/api.md', 'utf8')
  .split(/^## /m)
  .find((text) => text.startsWith('A walk-through'));
const script = [...section.matchAll(/^```sh\n(.*?)^```/gms)].map(([, block]) => block).join('\n');
const expected = [...script.matchAll(/^#> (.*)$/gm)].map(([, line]) => line);

const home = mkdtempSync(join(tmpdir(), 'countersign-walkthrough-'));
const unrelated = Object.entries(process.env).filter(
  ([name]) => !/^(COUNTERSIGN_|TEMPORAL_(?!CLI)|DATABASE_URL)/.test(name),
);
const env = { ...Object.fromEntries(unrelated), COUNTERSIGN_HOME: home };
const flags = ['--config', 'examples/shop/countersign.config.ts', '--port', '0', '--json'];
const dev = spawn(process.execPath, ['dist/apps/cli/main.js', 'dev', ...flags], {
  env,
  stdio: ['ignore', 'pipe', 'inherit'],
});
const ended = once(dev, 'exit');

try {
  const [ready] = await Promise.race([once(createInterface(dev.stdout), 'line'), ended]);
  const { url } = JSON.parse(ready) ?? {};
  if (!url) throw new Error('The development server did not start');
  const { status, stdout } = spawnSync('bash', ['-euo', 'pipefail', '-c', script], {
    env: { ...env, API: url, no_proxy: '127.0.0.1', TMPDIR: home },
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
    timeout: 300_000,
  });
  console.log(stdout);
  // A write is `accepted`, or on a slow machine `queued`, so the page promises neither.
  const printed = stdout
    .split('\n')
    .filter((line) => line && !/^\{"result":"(accepted|queued)"\}$/.test(line));
  if (status !== 0 || expected.length === 0 || printed.join('\n') !== expected.join('\n'))
    throw new Error(
      `The walk-through ended with status ${status}, and should have printed:\n${expected.join('\n')}`,
    );
} finally {
  dev.kill('SIGTERM');
  await ended;
  rmSync(home, { recursive: true, force: true });
}
