import type { Command } from 'commander';
import type { Backtest } from '../../../operations/audit/backtest.ts';
import type { TicketSelection } from '../../../operations/audit/tickets.ts';
import { EXIT } from '../exit.ts';
import { loadConfig } from '../load-config.ts';
import { configOption, jsonOption } from '../options.ts';
import { show, table } from '../output.ts';
import { withStore } from '../with-store.ts';
import { withTicketFilter } from './audit.ts';

type Flags = TicketSelection & { config?: string; json?: boolean; failOnChange?: boolean };

const LONGEST_INPUT = 80;

export function addBacktest(program: Command): void {
  withTicketFilter(program.command('backtest'))
    .description("run today's policies on past tickets, and list each decision that would change")
    .option('--fail-on-change', 'exit with 1 if any would')
    .addOption(configOption())
    .addOption(jsonOption())
    .action(async (flags: Flags) => {
      const { backtest } = await import('../../../operations/audit/backtest.ts');
      const config = await loadConfig(flags.config);
      const report = await withStore((store) => backtest(store, config, flags));
      show(flags, report, render);
      if (flags.failOnChange && report.changes.length > 0) process.exitCode = EXIT.failed;
    });
}

function render({ changes, decisions, tickets, skipped }: Backtest): string {
  const rows = changes.map(({ ticket, tool, input, before, after }) => {
    const text = JSON.stringify(input);
    const brief = text.length > LONGEST_INPUT ? `${text.slice(0, LONGEST_INPUT)}…` : text;
    return [`${ticket.tenant}/${ticket.id}`, tool, before, after, brief];
  });
  return [
    rows.length > 0 && `${table([['TICKET', 'TOOL', 'WAS', 'WOULD BE', 'ARGUMENTS'], ...rows])}\n`,
    `Decisions that would change: ${changes.length} of ${decisions}. Tickets read: ${tickets}.`,
    skipped.erased > 0 && `Tickets skipped as erased: ${skipped.erased}.`,
    skipped.unknownAgent > 0 &&
      `Tickets skipped since the config lacks their agent: ${skipped.unknownAgent}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
