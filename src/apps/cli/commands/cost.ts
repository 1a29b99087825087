import type { Command } from 'commander';
import type { AgentCost, Spending, TicketCost } from '../../../operations/reports/costs.ts';
import { hasConfig, loadConfig } from '../load-config.ts';
import { configOption, jsonOption } from '../options.ts';
import { show, table } from '../output.ts';
import { booksFilter, type BooksFlags, withBooksFilter } from '../period.ts';
import { dollars } from '../render/dollars.ts';
import { ticketName } from '../ticket-name.ts';
import { withStore } from '../with-store.ts';

type Flags = BooksFlags & { agent?: string; tickets?: boolean; config?: string; json?: boolean };

export function addCost(program: Command): void {
  withBooksFilter(program.command('cost'))
    .description('what model calls cost, by agent and version, and for each resolved ticket')
    .option('--agent <name>', "only this agent's tickets")
    .option('--tickets', 'list each ticket instead')
    .addOption(configOption())
    .addOption(jsonOption())
    .action(report);
}

async function report(flags: Flags): Promise<void> {
  const { agentCosts, ticketCosts } = await import('../../../operations/reports/costs.ts');
  const filter = { ...booksFilter(flags), agent: flags.agent };
  // The config only adds prices, so the report runs without one.
  const prices = hasConfig(flags.config) ? (await loadConfig(flags.config)).prices : undefined;
  await withStore(async ({ db }) => {
    if (!flags.tickets) return show(flags, { items: await agentCosts(db, filter, prices) }, byAgent);
    const items: TicketCost[] = [];
    for await (const ticket of ticketCosts(db, filter, prices)) items.push(ticket);
    show(flags, { items }, byTicket);
  });
}

const SPENDING = ['CALLS', 'INPUT', 'OF IT CACHED', 'OUTPUT', 'COST'];

const spending = ({ calls, tokens, cost, knownCost }: Spending) => [
  calls,
  tokens.input,
  tokens.cached,
  tokens.output,
  cost === null && knownCost > 0 ? `unknown, over ${dollars(knownCost)}` : dollars(cost),
];

function byAgent({ items }: { items: AgentCost[] }): string {
  const rows = items.map((row) => [
    row.agent,
    row.version ?? '(all)',
    row.tickets,
    row.resolved,
    ...spending(row),
    dollars(row.perTicket),
    row.resolved > 0 ? dollars(row.perResolved) : undefined,
  ]);
  const heading = ['AGENT', 'VERSION', 'TICKETS', 'RESOLVED', ...SPENDING, 'PER TICKET', 'PER RESOLVED'];
  return noted(items, table([heading, ...rows]));
}

function byTicket({ items }: { items: TicketCost[] }): string {
  const rows = items.map((row) => [
    ticketName(row),
    row.agent,
    row.version,
    row.resolved ? 'yes' : 'no',
    ...spending(row),
  ]);
  return noted(items, table([['TICKET', 'AGENT', 'VERSION', 'RESOLVED', ...SPENDING], ...rows]));
}

function noted(items: readonly Spending[], text: string): string {
  if (items.length === 0) return 'No ticket was opened then.';
  const models = [...new Set(items.flatMap(({ unpriced }) => unpriced))];
  if (models.length === 0) return text;
  return `${text}\n\nThere is no price, or no usage, for calls of: ${models.join(', ')}. The config's \`prices\` can give a price.`;
}
