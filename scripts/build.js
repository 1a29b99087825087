// Builds dist/, skipping each part whose sources have not changed since it was last built.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installIfMissing } from './install.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
installIfMissing();

const parts = [
  { name: 'library', sources: 'src', build: buildLibrary },
  { name: 'workflow', sources: 'src/workflows', build: bundleWorkflow },
  {
    name: 'console',
    sources: 'src/apps/console',
    imports: ['src/common', 'src/core/journal'],
    build: bundleConsole,
  },
];

async function buildLibrary() {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], { stdio: [0, 2, 2] });
  await (await import('./bundle-detector.js')).bundleDetector();
}

async function bundleWorkflow() {
  const { bundleWorkflowCode, DefaultLogger } = await import('@temporalio/worker');
  const workflowsPath = join(process.cwd(), 'dist/workflows/index.js');
  const { code } = await bundleWorkflowCode({
    workflowsPath,
    // Loaded once, rather than for each ticket. So no module of the workflow may keep state of its own.
    preloadModules: [workflowsPath],
    logger: new DefaultLogger('WARN'),
  });
  writeFileSync('dist/workflow-bundle.js', code);
}

async function bundleConsole() {
  const { build } = await import('vite');
  await build({ root: 'src/apps/console' });
}

function fingerprint(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const file of [...files.sort(), 'package.json']) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

mkdirSync('dist/.built', { recursive: true });
for (const { name, sources, imports = [], build } of parts.filter((part) => existsSync(part.sources))) {
  const stamp = `dist/.built/${name}`;
  const current = [sources, ...imports].map(fingerprint).join();
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;
  await build();
  writeFileSync(stamp, current);
}
