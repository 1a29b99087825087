import { stringify } from 'csv-stringify/sync';
import { decimalOf } from '../../common/money.ts';
import type { LedgerFilter } from '../../store/books.ts';
import type { Database } from '../../store/database.ts';
import { type LedgerEntry, ledgerEntries } from './entries.ts';

/** `csv-semicolon` has decimal commas too, as spreadsheets expect in much of Europe. */
export const LEDGER_FORMATS = ['csv', 'csv-semicolon', 'json'] as const;
export type LedgerFormat = (typeof LEDGER_FORMATS)[number];

/** What a spreadsheet would run as a formula, or turn into another number or a date. */
const NOT_KEPT_AS_TEXT = /^\s*([=+\-@＝＋－＠']|(0\d+|\d{12,}|[\d.]+e[+-]?\d+|\d+([-/.,:]\d+)+)\s*$)/i;

const text = (value = '') => (NOT_KEPT_AS_TEXT.test(value) ? `'${value}` : value);
const time = (iso = '') => iso.slice(0, 19).replace('T', ' ');

const COLUMNS: Record<string, (entry: LedgerEntry, point: string) => string | undefined> = {
  allowed_at_utc: ({ allowedAt }) => time(allowedAt),
  tool: ({ tool }) => text(tool),
  status: ({ status }) => status,
  amount: ({ money }, point) => money && decimalOf(money).replace('.', point),
  currency: ({ money }) => money?.currency,
  provider_id: ({ providerId }) => text(providerId),
  tenant: ({ tenant }) => text(tenant),
  customer: ({ customer }) => text(customer),
  ticket: ({ ticket }) => text(ticket),
  rules: ({ rules }) => text(rules.join(', ')),
  proposed_by: ({ proposedBy = '(model)' }) => text(proposedBy),
  edited_by: ({ editedBy }) => text(editedBy),
  signed_by: ({ signatures }) => text(signatures.map(({ by }) => by).join(', ')),
  signed_at_utc: ({ signatures }) => time(signatures.at(-1)?.at),
  settled_at_utc: ({ settledAt }) => time(settledAt),
  settled_by: ({ settledBy }) => text(settledBy),
  agent_version: ({ version }) => text(version),
  effect: ({ effect }) => text(effect),
  idempotency_key: ({ idempotencyKey }) => idempotencyKey,
};

/** The ledger as a file, in pieces. */
export function ledgerFile(db: Database, filter: LedgerFilter, format: LedgerFormat): AsyncGenerator<string> {
  const batches = ledgerEntries(db, filter);
  if (format === 'json') return asJson(batches);
  return format === 'csv' ? asCsv(batches, ',', '.') : asCsv(batches, ';', ',');
}

async function* asCsv(batches: AsyncIterable<LedgerEntry[]>, delimiter: string, point: string) {
  // Quoting both separators keeps a cell whole in a spreadsheet that expects the other.
  const options = { delimiter, record_delimiter: 'windows', quoted_match: /[,;]/ };
  const cells = Object.values(COLUMNS);
  // Without the byte order mark, Excel reads UTF-8 as the system's code page.
  yield stringify([Object.keys(COLUMNS)], { ...options, bom: true });
  for await (const entries of batches)
    yield stringify(
      entries.map((entry) => cells.map((cell) => cell(entry, point))),
      options,
    );
}

async function* asJson(batches: AsyncIterable<LedgerEntry[]>) {
  let count = 0;
  yield '[';
  for await (const entries of batches)
    yield entries.map((entry) => `${count++ > 0 ? ',' : ''}\n${JSON.stringify(entry)}`).join('');
  yield '\n]\n';
}
