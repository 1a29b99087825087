import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addEval } from './commands/eval.ts';
import { addInit } from './commands/init.ts';
import { addRedteam } from './commands/redteam.ts';

// Each of these imports what it runs inside its action, so that `--help` stays quick.
const COMMANDS: readonly ((program: Command) => void)[] = [
  // One per line, in the order of `--help`.
  addInit,
  addEval,
  addRedteam,
];

export function createProgram(): Command {
  const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
  const program = new Command('countersign')
    .description('Support agents with real powers: the model proposes, a gateway decides, a person signs.')
    .version(version)
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  for (const addCommand of COMMANDS) addCommand(program);
  return program;
}
