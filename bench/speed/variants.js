import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { startChild } from './child.js';

const here = (path) => new URL(path, import.meta.url);

export const VARIANTS = {
  countersign: { label: 'Countersign', module: './countersign.js' },
  aiSdk: { label: '@temporalio/ai-sdk', module: '../peers/ai-sdk/index.js' },
  plain: { label: 'Plain Temporal', module: '../peers/plain/index.js' },
  floor: { label: "Temporal's floor", module: '../peers/floor/index.js' },
  langgraph: { label: 'LangGraph', module: '../peers/langgraph.js' },
  dbos: { label: 'DBOS', module: '../peers/dbos.js' },
};

/** Installs the peers' package, unless this lock file has been installed already. */
export function installPeers() {
  const stamp = here('../peers/node_modules/.installed-lock');
  const lock = readFileSync(here('../peers/package-lock.json'), 'utf8');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  console.error('Installing the peers (once) …');
  const flags = ['--no-audit', '--no-fund', '--loglevel=error', '--prefix=.'];
  execFileSync('npm', ['ci', ...flags], { cwd: here('../peers/'), stdio: ['ignore', 2, 2] });
  writeFileSync(stamp, lock);
}

export const profilerFlags = (folder, name) =>
  folder ? ['--cpu-prof', `--cpu-prof-dir=${folder}/${name}`] : [];

/** Starts a variant in a process of its own, with a database and a task queue of its own. */
export async function startVariant(servers, name, { profile }) {
  const setting = await servers.newSetting();
  const child = startChild(here('./variant-process.js'), { execArgv: profilerFlags(profile, name) });
  servers.onEnd(() => child.end());
  await child.ask('start', { ...setting, module: here(VARIANTS[name].module).href });
  return { name, setting, round: (plan) => child.ask('round', plan), stop: () => child.ask('stop') };
}
