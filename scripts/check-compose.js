// Has docker-compose read docker-compose.yml, and holds the result to what docs/deploy.md says of it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const SECRETS = [
  'POSTGRES_PASSWORD',
  'COUNTERSIGN_ENCRYPTION_KEYS',
  'COUNTERSIGN_SEAL_KEY',
  'COUNTERSIGN_SIGNING_KEY',
  'COUNTERSIGN_TRUSTED_KEYS',
];
const PINNED = /:\d+\.\d+/;

const config = (secrets) =>
  spawnSync('docker-compose', ['--env-file', devNull, 'config', '--format', 'json'], {
    env: {
      PATH: process.env.PATH,
      HOME: process.env.HOME,
      ...Object.fromEntries(secrets.map((name) => [name, 'secret'])),
    },
    encoding: 'utf8',
  });

for (const missing of SECRETS) {
  const { status, stderr } = config(SECRETS.filter((name) => name !== missing));
  assert(status !== 0 && stderr?.includes(missing), `${missing} must have no default`);
}

const { status, stdout, stderr } = config(SECRETS);
assert.equal(status, 0, stderr);
const { services } = JSON.parse(stdout);
const dockerfile = readFileSync('Dockerfile', 'utf8');
const instruction = (name) =>
  [...dockerfile.matchAll(new RegExp(`^${name} (.+)`, 'gm'))].map(([, rest]) => rest);

for (const [name, service] of Object.entries(services)) {
  const [images, user, healthcheck] = service.build
    ? [instruction('FROM'), instruction('USER').at(-1), instruction('HEALTHCHECK').at(-1)]
    : [[service.image], service.user, service.healthcheck];
  for (const image of images) assert.match(image, PINNED, `${name} must pin its image`);
  assert.doesNotMatch(user ?? 'root', /^(root|0)\b/, `${name} must not run as root`);
  assert(healthcheck || service.restart.startsWith('on-failure'), `${name} must have a health check`);
  for (const port of service.ports ?? [])
    assert.equal(port.host_ip, '127.0.0.1', `${name} must stay on loopback`);
}
assert(!('COUNTERSIGN_SIGNING_KEY' in services.worker.environment), 'A worker must not hold the signing key');
assert(!services.worker.ports && !services.worker.container_name, 'Workers must be able to scale');
console.log(`${Object.keys(services).length} services: ok`);
