import type { Command } from 'commander';
import { deploymentSettings } from '../deployment.ts';
import { jsonOption } from '../options.ts';
import { show } from '../output.ts';

export function addMigrate(program: Command): void {
  program
    .command('migrate')
    .description("bring the database's tables up to this release; safe to run again")
    .addOption(jsonOption())
    .action(async (flags: { json?: boolean }) => {
      const { openStore } = await import('../../../store/store.ts');
      const { appliedMigrations } = await import('../../../store/schema.ts');
      const store = await openStore(await deploymentSettings());
      const migrations = await appliedMigrations(store.db).finally(() => store.close());
      show(flags, { migrations }, () => `The database is up to date, with ${migrations.length} migrations.`);
    });
}
