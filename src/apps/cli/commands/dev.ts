import type { Command } from 'commander';
import { commaList } from '../../../common/text.ts';
import { configOption, jsonOption, port } from '../options.ts';
import type { DevFlags } from '../run-dev.ts';

export function addDev(program: Command): void {
  program
    .command('dev')
    .description('run Temporal and a worker on this machine, with state in .countersign/')
    .addOption(configOption())
    .option('--port [port]', 'also serve the API and the console (default: 8080, or a free port)', port)
    .option('--roles <roles>', "the login link's roles (default: lead, admin, each staffRole)", commaList)
    .option('--demo <file>', 'customers to play, as JSON; the first one opens a sample ticket')
    .addOption(jsonOption())
    .action(async (flags: DevFlags) => (await import('../run-dev.ts')).runDev(flags));
}
