import type { Command } from 'commander';
import ms from 'ms';
import { type Money, moneyText } from '../../../common/money.ts';
import type { RuleRecord } from '../../../operations/reports/autonomy.ts';
import { jsonOption } from '../options.ts';
import { type Columns, itemTable, show } from '../output.ts';
import { booksFilter, type BooksFlags, withBooksFilter } from '../period.ts';
import { withStore } from '../with-store.ts';

export function addAutonomy(program: Command): void {
  withBooksFilter(program.command('autonomy'))
    .description('for each rule: how often it asked, how people answered, and how long that took')
    .option('--agent <name>', "only this agent's tickets")
    .addOption(jsonOption())
    .action(async (flags: BooksFlags & { agent?: string; json?: boolean }) => {
      const { autonomy } = await import('../../../operations/reports/autonomy.ts');
      const filter = { ...booksFilter(flags), agent: flags.agent };
      show(flags, { items: await withStore(({ db }) => autonomy(db, filter)) }, ({ items }) => render(items));
    });
}

const sums = (totals: readonly Money[]) => totals.map(moneyText).join(', ') || undefined;

const COLUMNS: Columns<RuleRecord> = {
  AGENT: ({ agent }) => agent,
  TOOL: ({ tool }) => tool,
  RULE: ({ rule }) => rule,
  ASKS: ({ roles }) => roles.join(', '),
  ASKED: ({ asked }) => asked,
  'AS PROPOSED': ({ answers }) => answers.approved,
  EDITED: ({ answers }) => answers.edited,
  REJECTED: ({ answers }) => answers.rejected,
  EXPIRED: ({ answers }) => answers.expired,
  REFUSED: ({ refused }) => refused && `${(refused.share * 100).toFixed(1)}%`,
  'AT MOST': ({ refused }) => refused && `${(Math.ceil(refused.atMost * 1000) / 10).toFixed(1)}%`,
  'WAIT (P50, P90)': ({ waitMs }) => waitMs && `${ms(waitMs.median)}, ${ms(waitMs.p90)}`,
  MONEY: ({ money }) => sums(money.asked),
  'OF IT REFUSED': ({ money }) => sums(money.refused),
};

function render(records: readonly RuleRecord[]): string {
  if (records.length === 0) return 'No rule has asked anyone.';
  const legend =
    'REFUSED is edited or rejected, of those that a person answered. AT MOST is its 95% upper bound.';
  return `${itemTable(records, COLUMNS)}\n\n${legend}`;
}
