import { readFile, stat } from 'node:fs/promises';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ListRecords, Period } from '../../../agent/records.ts';
import { CountersignError, messageOf } from '../../../common/errors.ts';
import { commaList } from '../../../common/text.ts';
import { EFFECT_STATUSES, type EffectStatus } from '../../../common/vocabulary.ts';
import type { LedgerFormat } from '../../../operations/ledger/file.ts';
import type { StatementOptions } from '../../../operations/ledger/statement/read.ts';
import { EXIT } from '../exit.ts';
import { loadConfig } from '../load-config.ts';
import { configOption, jsonOption } from '../options.ts';
import { note, oneLine, show } from '../output.ts';
import { booksFilter, type BooksFlags, withBooksFilter } from '../period.ts';
import { printStream } from '../print-stream.ts';
import { describeComparison } from '../render/comparison.ts';
import { withStore } from '../with-store.ts';

type Flags = BooksFlags & { tool?: string[]; json?: boolean };
type ExportFlags = Flags & { status?: EffectStatus[]; format: LedgerFormat };
type CompareFlags = Flags & StatementOptions & { column?: StatementOptions['headings']; config?: string };

const COLUMNS = ['id', 'amount', 'currency', 'status', 'date', 'effect', 'type'];
const MOST_MEGABYTES = 100;

export function addLedger(program: Command): void {
  const ledger = program
    .command('ledger')
    .description('what was paid, who signed it, and whether the provider agrees');
  const filtered = (usage: string, description: string) =>
    withBooksFilter(ledger.command(usage).description(description)).option(
      '--tool <tools>',
      'only these tools, comma-separated',
      commaList,
    );

  filtered('export', 'write the effects of actions to stdout, oldest first')
    .option('--status <statuses>', `only these, comma-separated: ${EFFECT_STATUSES.join(', ')}`, statuses)
    .addOption(
      new Option('--format <format>', 'csv-semicolon has decimal commas')
        .choices(['csv', 'csv-semicolon', 'json'])
        .default('csv'),
    )
    .addOption(jsonOption().implies({ format: 'json' }))
    .action(async (flags: ExportFlags) => {
      const { ledgerFile } = await import('../../../operations/ledger/file.ts');
      const filter = { ...booksFilter(flags), tools: flags.tool, statuses: flags.status };
      await withStore(({ db }) => printStream(ledgerFile(db, filter, flags.format)));
    });

  filtered('compare [csv]', "compare the ledger with a provider's CSV, or else ask the config's tools")
    .option('--column <name=heading...>', `where the CSV has its ${COLUMNS.join(', ')}`, column)
    .option('--currency <code>', 'for a CSV that names none')
    .addOption(new Option('--decimal <mark>', 'where the amounts do not show it').choices(['.', ',']))
    .addOption(new Option('--date-order <order>', 'where the dates do not show it').choices(['dmy', 'mdy']))
    .option('--minor-units', "the CSV's amounts are in cents and the like")
    .addOption(configOption())
    .addOption(jsonOption())
    .action(compare);
}

function statuses(text: string): EffectStatus[] {
  return commaList(text).map((word) => {
    const status = EFFECT_STATUSES.find((each) => each === word.toLowerCase());
    if (status) return status;
    throw new InvalidArgumentError(`Each must be one of ${EFFECT_STATUSES.join(', ')}.`);
  });
}

function column(text: string, earlier: object = {}): object {
  const [, name = '', heading] = /^(\w+)=(.*)$/.exec(text) ?? [];
  if (COLUMNS.includes(name)) return { ...earlier, [name]: heading };
  throw new InvalidArgumentError(`It must be such as id="Refund no", for one of ${COLUMNS.join(', ')}.`);
}

async function compare(csv: string | undefined, flags: CompareFlags): Promise<void> {
  const { compareLedger } = await import('../../../operations/ledger/compare.ts');
  const filter = booksFilter(flags);
  const { list, tools } = csv === undefined ? await fromTools(flags) : await fromFile(csv, flags, filter);
  const comparison = await withStore(({ db }) => compareLedger(db, list, { ...filter, tools }));
  show(flags, comparison, describeComparison);
  if (!comparison.agrees) process.exitCode = EXIT.failed;
}

type Provider = { list: ListRecords; tools?: string[] };

async function fromFile(file: string, flags: CompareFlags, { since, until }: Period): Promise<Provider> {
  const { readStatement } = await import('../../../operations/ledger/statement/read.ts');
  try {
    if ((await stat(file)).size > MOST_MEGABYTES * 1e6)
      throw new Error(`is over ${MOST_MEGABYTES} MB: export a shorter period`);
    const options = { ...flags, headings: flags.column, needsDates: (since ?? until) !== undefined };
    const { records, headings, otherRows } = readStatement(await readFile(file), options);
    const read = Object.entries(headings).map(([name, heading]) => `${name}="${heading}"`);
    const skipped = otherRows > 0 ? ` Left out as no refunds: ${otherRows}.` : '';
    if (!flags.json) note(oneLine(`Rows read: ${records.length}, with ${read.join(' ')}.${skipped}`));
    return { list: () => records, tools: flags.tool };
  } catch (error) {
    // Status 1 means a difference, so a file that cannot be read must not end with it.
    throw new CountersignError('invalid_input', `${file}: ${messageOf(error)}`);
  }
}

async function fromTools(flags: CompareFlags): Promise<Provider> {
  const { toolRecords } = await import('../../../operations/ledger/tool-records.ts');
  return toolRecords(await loadConfig(flags.config), flags.tool);
}
