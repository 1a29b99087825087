#!/usr/bin/env node
import { property } from '../common/errors.ts';
import { run } from './run.ts';

// A reader such as `head` may leave early.
process.stdout.on('error', (error) => {
  if (property(error, 'code') !== 'EPIPE') throw error;
});

await run(process.argv.slice(2));

// A config may hold pools or timers of its own, which must not keep a finished command alive.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))),
);
process.exit();
