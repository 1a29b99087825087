#!/usr/bin/env node
import { property } from '../../common/errors.ts';
import { run } from './run.ts';

// A reader such as `head` may leave early.
process.stdout.on('error', (error) => {
  if (property(error, 'code') !== 'EPIPE') throw error;
});

// Compose and CI systems pass a setting that has no value as an empty one.
for (const [name, value] of Object.entries(process.env))
  if (name.startsWith('COUNTERSIGN_') && !value) delete process.env[name];

await run(process.argv.slice(2));

// A config may hold pools or timers of its own, which must not keep a finished command alive.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))),
);
process.exit();
