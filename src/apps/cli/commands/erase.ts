import { type Command, Option } from 'commander';
import { plural } from '../../../common/text.ts';
import type { Erasure, ErasureScope } from '../../../operations/privacy/erase.ts';
import { deploymentSettings } from '../deployment.ts';
import { EXIT } from '../exit.ts';
import { duration, jsonOption } from '../options.ts';
import { show, table } from '../output.ts';

const WHY = {
  unsettled_effect: 'an effect is not settled: see `countersign effects list`',
  active: 'it is still active',
  unanswered: 'its customer still waits for staff: answer or close it',
};

export function addErase(program: Command): void {
  program
    .command('erase')
    .description("remove tickets' content and workflow histories for good; the audit trail stays")
    .option('--tenant <tenant>', 'needed with --customer and --ticket')
    .addOption(
      new Option('--customer <id>', 'every ticket of this customer').conflicts(['ticket', 'olderThan']),
    )
    .addOption(new Option('--ticket <id>', 'one ticket').conflicts('olderThan'))
    .option('--older-than <duration>', 'tickets that have been idle for this long, such as 90d', duration)
    .option('--dry-run', 'only count the tickets')
    .addOption(jsonOption())
    .action(async ({ json, ...scope }: ErasureScope & { json?: boolean }) => {
      const { erase } = await import('../../../operations/privacy/erase.ts');
      const erasure = await erase(scope, await deploymentSettings());
      show({ json }, erasure, () => render(erasure, scope));
      if (erasure.deferred.length > 0) process.exitCode = EXIT.undecided;
    });
}

function render({ erased, deferred }: Erasure, { dryRun }: ErasureScope): string {
  const tickets = plural(erased, 'ticket');
  if (dryRun) return `${tickets} in scope. Nothing was erased.`;
  if (deferred.length === 0) return `Erased ${tickets}.`;
  const rows = deferred.map(({ tenant, id, reason }) => [tenant, id, WHY[reason]]);
  return `Erased ${tickets}. Run this again later for:\n${table([['TENANT', 'TICKET', 'WHY NOT YET'], ...rows])}`;
}
