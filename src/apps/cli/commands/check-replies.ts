import type { Command } from 'commander';
import type { CheckRepliesOptions } from '../run-check-replies.ts';
import { configOption, jsonOption } from '../options.ts';

export function addCheckReplies(program: Command): void {
  program
    .command('check-replies')
    .description('try your model as the reader of replies, and report what it catches and misses')
    .addOption(configOption())
    .option('--agent <name>', 'the agent whose models to try (default: the only one)')
    .option('--statements <file>', 'labelled statements as JSON Lines, in place of the shipped ones')
    .option('--skip-tickets', 'play no tickets, which need Temporal')
    .addOption(jsonOption())
    .action(async (options: CheckRepliesOptions) =>
      (await import('../run-check-replies.ts')).checkReplies(options),
    );
}
