import type { Command } from 'commander';
import { shortened } from '../../../common/text.ts';
import type { Backtest, ChangedDecision } from '../../../operations/audit/backtest.ts';
import type { TicketSelection } from '../../../operations/audit/tickets.ts';
import { moneyText } from '../../../common/money.ts';
import { EXIT } from '../exit.ts';
import { loadConfig } from '../load-config.ts';
import { configOption, jsonOption } from '../options.ts';
import { show, table } from '../output.ts';
import { ticketName } from '../ticket-name.ts';
import { withStore } from '../with-store.ts';
import { withTicketFilter } from './audit.ts';

type Flags = TicketSelection & {
  config?: string;
  json?: boolean;
  failOnChange?: boolean;
  failOnOverruled?: boolean;
};

const LONGEST_VALUE = 80;

export function addBacktest(program: Command): void {
  withTicketFilter(program.command('backtest'))
    .description("run today's policies on past tickets, and list each decision that would change")
    .option('--fail-on-change', 'exit with 1 if any would')
    .option('--fail-on-overruled', 'exit with 1 if they would allow what a person rejected or edited')
    .addOption(configOption())
    .addOption(jsonOption())
    .action(async (flags: Flags) => {
      const { backtest } = await import('../../../operations/audit/backtest.ts');
      const config = await loadConfig(flags.config);
      const report = await withStore((store) => backtest(store, config, flags));
      show(flags, report, render);
      const failures = flags.failOnChange ? report.changes : flags.failOnOverruled ? report.overruled : [];
      if (failures.length > 0) process.exitCode = EXIT.failed;
    });
}

const brief = (value: unknown) => shortened(JSON.stringify(value), LONGEST_VALUE);

function peopleSaid({ answered }: ChangedDecision): string | undefined {
  if (!answered) return undefined;
  const { answer, by, note } = answered;
  return answer + (by ? ` by ${by}` : '') + (note ? `: ${brief(note)}` : '');
}

function tableOf(changes: readonly ChangedDecision[]): string {
  const rows = changes.map((change) => {
    const { ticket, tool, input, before, after, alsoAsked, money } = change;
    const wouldBe = after === 'allow' && alsoAsked ? `allow, but for ${alsoAsked.join(', ')}` : after;
    return [
      ticketName(ticket),
      tool,
      before,
      wouldBe,
      peopleSaid(change),
      money && moneyText(money),
      brief(input),
    ];
  });
  return table([['TICKET', 'TOOL', 'WAS', 'WOULD BE', 'PEOPLE SAID', 'MONEY', 'ARGUMENTS'], ...rows]);
}

function render({ overruled, asks, changes, decisions, tickets, skipped }: Backtest): string {
  const leading = new Set(overruled);
  const others = changes.filter((change) => !leading.has(change));
  return [
    `Actions that a person rejected or edited, and that no staff would now be asked about: ${overruled.length}.\n`,
    overruled.length > 0 && `${tableOf(overruled)}\n`,
    others.length > 0 && `${overruled.length > 0 ? 'Other changes:\n\n' : ''}${tableOf(others)}\n`,
    `Asks saved: ${asks.saved} of ${asks.recorded}. Asks added: ${asks.added}.`,
    `Decisions that would change: ${changes.length} of ${decisions}. Tickets read: ${tickets}.`,
    skipped.erased > 0 && `Tickets skipped as erased: ${skipped.erased}.`,
    skipped.unknownAgent > 0 &&
      `Tickets skipped since the config lacks their agent: ${skipped.unknownAgent}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
