#!/usr/bin/env node
import { inspect } from 'node:util';
import { CommanderError } from 'commander';
import { isCountersignError, messageOf, property } from '../common/errors.ts';
import { EXIT, exitCodeFor } from './exit.ts';
import { note, print } from './output.ts';
import { createProgram } from './program.ts';

function report(error: unknown): number {
  // Commander has already printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  const expected = isCountersignError(error);
  note(`error: ${expected ? error.message : inspect(error)}`);
  if (process.argv.includes('--json'))
    print(JSON.stringify({ error: { code: expected ? error.code : 'internal', message: messageOf(error) } }));
  return exitCodeFor(error);
}

// A reader such as `head` may leave early.
process.stdout.on('error', (error) => {
  if (property(error, 'code') !== 'EPIPE') throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

// A config may hold pools or timers of its own, which must not keep a finished command alive.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))),
);
process.exit();
