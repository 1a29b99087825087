import { execSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

/** Runs `npm ci` when a dependency is missing, so that `npm start` and `npm test` work on a fresh clone. */
export function installIfMissing() {
  // A linked node_modules belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) return;
  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  if (names.every((name) => existsSync(`node_modules/${name}/package.json`))) return;
  console.error('Installing dependencies (once) …');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
    stdio: [0, 2, 2],
  });
}
