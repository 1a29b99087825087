import type { Command } from 'commander';
import { ticketKey, type TicketRef } from '../../../common/identity.ts';
import { jsonOption } from '../options.ts';
import { note, show } from '../output.ts';
import { ticketArgument } from '../ticket-name.ts';
import { withStore } from '../with-store.ts';

type Flags = { id?: string; category: string; script: boolean; json?: boolean };

export function addScenario(program: Command): void {
  program
    .command('scenario')
    .description('print a stored ticket as a scenario, with what its tools answered')
    .addArgument(ticketArgument())
    .option('--id <id>', "the scenario's id (default: the ticket's)")
    .option('--category <name>', 'the category that it counts in', 'ordinary')
    .option('--no-script', "leave the model's answers out, so that the agent's own model runs")
    .addOption(jsonOption())
    .action(async (ticket: TicketRef, flags: Flags) => {
      const { scenarioFrom } = await import('../../../testing/from-ticket.ts');
      const { stringify } = await import('yaml');
      const key = ticketKey(ticket);
      const { scenario, gaps } = scenarioFrom(
        key,
        await withStore(({ journal }) => journal.events(key)),
        flags,
      );
      show(flags, scenario, () =>
        stringify([scenario], { aliasDuplicateObjects: false, lineWidth: 0 }).trimEnd(),
      );
      for (const gap of gaps) note(`It may not play as it happened: ${gap}.`);
      note(
        "It holds the customer's words and records, which an erasure will not reach. Read it before you commit it.",
      );
    });
}
