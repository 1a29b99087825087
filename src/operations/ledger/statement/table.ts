import { parse } from 'csv-parse/sync';
import { CountersignError, messageOf } from '../../../common/errors.ts';

/** The headings that each column is known by, the most telling first, in lower case and without punctuation. */
const HEADINGS = {
  id: ['refundid', 'modificationreference', 'providerid', 'transactionid', 'pspreference', 'id', 'reference'],
  amount: ['refundamount', 'amountrefunded', 'refundedamount', 'amount', 'amountcents', 'cents', 'gross'],
  currency: ['refundcurrency', 'currency', 'currencycode', 'currencyisocode'],
  status: ['refundstatus', 'status', 'transactionstatus', 'state'],
  date: [
    'refunddate',
    'created',
    'createdat',
    'createddate',
    'creationdate',
    'date',
    'datetime',
    'allowedat',
  ],
  effect: ['countersigneffect', 'effectid', 'effect', 'idempotencykey'],
  type: ['type', 'transactiontype', 'recordtype', 'reportingcategory'],
};

type Column = keyof typeof HEADINGS;
const COLUMNS = Object.keys(HEADINGS) as Column[];

/** Headings that the user names. An empty one says that the file has no such column. */
export type Headings = Partial<Record<Column, string>>;

/** A cell is `undefined` where the file has no such column. */
export type Row = { line: number; isTotal: boolean } & Partial<Record<Column, string>>;

const SEPARATORS = [',', ';', '\t', '|'];
const MOST_TITLE_LINES = 50;
const OPTIONS = {
  bom: true,
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: ['\r\n', '\n', '\r'],
};

export const invalid = (message: string, line?: number) =>
  new CountersignError('invalid_input', line === undefined ? message : `line ${line}: ${message}`);

/** Without the apostrophe or the `="…"` by which a spreadsheet keeps a cell as text. */
const clean = (cell = '') =>
  cell
    .normalize('NFKC')
    .trim()
    .replace(/^=?"(.*)"$|^'(.*)$/, '$1$2')
    .trim();

const plain = (heading: string) => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
/** `Created (UTC)` and `created_utc` are both `created`. */
const bare = (heading: string) => plain(heading.replace(/\(.*\)|\[.*\]|[ _]utc$/gi, ''));

/** The rows under the first line that names an id and an amount, whatever the separator and whatever is above it. */
export function readTable(bytes: Buffer, named: Headings): { headings: Headings; rows: Row[] } {
  const { delimiter, header, line: headerLine } = findHeader(bytes, named);
  const places = COLUMNS.flatMap((column) => {
    const place = placeOf(column, header, named);
    if (place < 0 && named[column]) throw invalid(`there is no column "${named[column]}"`, headerLine);
    if (place >= 0 && header.lastIndexOf(header[place] ?? '') !== place)
      throw invalid(`two columns are called "${header[place]}"`, headerLine);
    return place < 0 ? [] : [[column, place] as const];
  });
  const pick = (cells: string[]) => Object.fromEntries(places.map(([name, at]) => [name, clean(cells[at])]));
  const width = header.findLastIndex(Boolean) + 1;

  const rows: Row[] = [];
  eachRecord(bytes, { delimiter }, (cells, line) => {
    const filled = cells.filter(Boolean);
    if (line <= headerLine || filled.length === 0 || filled.join() === header.filter(Boolean).join()) return;
    if (cells.findLastIndex(Boolean) >= width)
      throw invalid(`has more cells than the header. Quote each cell that holds a "${delimiter}"`, line);
    const isTotal = /^((grand |sub-?)?totals?|sum|summe|gesamt)\b/i.test(filled[0] ?? '');
    rows.push({ line, isTotal, ...pick(cells) });
  });
  return { headings: pick(header), rows };
}

function placeOf(column: Column, header: readonly string[], named: Headings): number {
  const own = named[column];
  if (own !== undefined) return own ? header.findIndex((each) => plain(each) === plain(own)) : -1;
  const names = header.map(bare);
  return HEADINGS[column].map((name) => names.indexOf(name)).find((place) => place >= 0) ?? -1;
}

function findHeader(bytes: Buffer, named: Headings) {
  const lines: { delimiter: string; header: string[]; line: number }[] = [];
  for (const delimiter of SEPARATORS) {
    const options = { delimiter, to: MOST_TITLE_LINES, skip_records_with_error: true };
    eachRecord(bytes, options, (header, line) => lines.push({ delimiter, header, line }));
  }
  const has = (header: string[], column: Column) => placeOf(column, header, named) >= 0;
  const found = lines.find(({ header }) => has(header, 'id') && has(header, 'amount'));
  if (found) return found;
  lines.sort((a, b) => b.header.length - a.header.length);
  const widest = lines[0]?.header.join(', ').slice(0, 300) ?? 'nothing';
  throw invalid(
    `no line names both an id and an amount. The widest has: ${widest}. Name them: --column id=HEADING amount=HEADING`,
  );
}

function eachRecord(bytes: Buffer, options: object, take: (cells: string[], line: number) => void): void {
  try {
    parse(bytes, {
      ...OPTIONS,
      ...options,
      on_record: (cells: string[], { lines }) => {
        take(cells.map(clean), lines);
        // The parser then keeps nothing.
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CountersignError ? error : invalid(`is not CSV: ${messageOf(error)}`);
  }
}
