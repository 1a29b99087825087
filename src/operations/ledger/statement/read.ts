import type { ProviderRecord } from '../../../agent/records.ts';
import { type AmountOptions, readAmounts } from './amounts.ts';
import { type DateOrder, readDates } from './dates.ts';
import { type Headings, invalid, readTable, type Row } from './table.ts';

export interface StatementOptions extends AmountOptions {
  headings?: Headings;
  dateOrder?: DateOrder;
  /** Dates matter only to a period, so without one no spelling of them is refused. */
  needsDates?: boolean;
}

export interface Statement {
  records: ProviderRecord[];
  /** The headings of the columns that were read. */
  headings: Headings;
  /** Rows whose type is not a refund, in a file that has refunds among others. */
  otherRows: number;
}

const STATUS_WORDS = {
  committed: 'succeeded success successful completed complete committed settled paid processed refunded done',
  pending: 'pending processing settling submitted submitted_for_settlement requires_action received',
  failed: 'failed failure canceled cancelled reversed declined denied rejected voided error',
};
const STATUSES = new Map(
  Object.entries(STATUS_WORDS).flatMap(([status, words]) =>
    words.split(' ').map((word) => [word, status as ProviderRecord['status']]),
  ),
);

/** A provider's CSV, as its dashboard exports it or a spreadsheet saves it again. What is ambiguous throws, by line. */
export function readStatement(bytes: Buffer, options: StatementOptions = {}): Statement {
  const table = readTable(bytes, options.headings ?? {});
  const { headings } = table;
  // A note under the table has no amount, and no id but for its own words.
  const entries = table.rows.filter(
    ({ isTotal, id = '', amount }) => !isTotal && (amount || /^\S+$/.test(id)),
  );
  const refunds = entries.filter(({ type = '' }) => /refund/i.test(type));
  const rows = refunds.length > 0 ? refunds : entries;
  checkIds(rows);

  const times = options.needsDates ? readDates(rows, options.dateOrder) : [];
  const records = readAmounts(rows, headings.amount ?? '', options).map((money, at): ProviderRecord => {
    const { id = '', effect, status, line } = rows[at] ?? { line: 0 };
    return { id, money, status: statusOf(status, line), effect: effect || undefined, at: times[at] };
  });
  return { records, headings, otherRows: entries.length - rows.length };
}

function checkIds(rows: readonly Row[]): void {
  const lines = new Map<string, number>();
  for (const { id, line } of rows) {
    if (!id) throw invalid('has an amount and no id', line);
    if (/^\d[.,]\d+E\+\d+$/i.test(id))
      throw invalid(`a spreadsheet has rounded the id ${id}. Use the file as the provider exported it`, line);
    if (lines.has(id)) throw invalid(`the id ${id} is also on line ${lines.get(id)}`, line);
    lines.set(id, line);
  }
}

function statusOf(word: string | undefined, line: number): ProviderRecord['status'] {
  const status = word === undefined ? 'committed' : STATUSES.get(word.toLowerCase().replace(/\s+/g, '_'));
  if (status) return status;
  throw invalid(
    `the status "${word}" is not known. If every row was paid, leave it out: --column status=`,
    line,
  );
}
