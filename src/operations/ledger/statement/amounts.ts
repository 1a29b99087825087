import { CURRENCIES, exponentOf, type Money } from '../../../common/money.ts';
import { invalid, type Row } from './table.ts';

export interface AmountOptions {
  /** For a file that names none. */
  currency?: string;
  /** Default: what the file's amounts show. */
  decimal?: '.' | ',';
  /** The amounts are in cents and the like. Default: only if their heading says so. */
  minorUnits?: boolean;
}

const AMOUNT = /^([^\d.,]*?)([\d.,](?:[\d.,'’\s]*\d)?)([^\d.,]*)$/;
const SYMBOLS = new Map(Object.entries({ '€': 'EUR', '£': 'GBP', '₹': 'INR', US$: 'USD', R$: 'BRL' }));

interface Written {
  line: number;
  text: string;
  /** With points and commas, and nothing else. */
  digits: string;
  isNegative: boolean;
  currency: string;
}

/** Each row's amount without its sign, since many providers show a refund as negative. */
export function readAmounts(rows: readonly Row[], heading: string, options: AmountOptions): Money[] {
  const inHeading = heading
    .toUpperCase()
    .match(/\b[A-Z]{3}\b/g)
    ?.find((word) => CURRENCIES.has(word));
  const fallback = options.currency?.toUpperCase() ?? inHeading;
  const amounts = rows.map((row) => split(row, fallback));

  const signs = [true, false].map((sign) =>
    amounts.find((each) => each.isNegative === sign && /[1-9]/.test(each.digits)),
  );
  if (signs[0] && signs[1]) {
    const message = `${signs[0].text} is negative, but ${signs[1].text} on line ${signs[1].line} is not. Export refunds alone`;
    throw invalid(message, signs[0].line);
  }

  const isMinor = options.minorUnits ?? /cents|minor/i.test(heading);
  const decimal = options.decimal ?? amounts.map(({ digits }) => decimalShownBy(digits)).find(Boolean);
  return amounts.map((written) => ({
    amount: minorUnitsOf(written, isMinor ? 0 : exponentOf(written.currency), decimal),
    currency: written.currency,
  }));
}

function split({ line, amount: text = '', currency: cell }: Row, fallback?: string): Written {
  if (/\dE[+-]?\d+$/i.test(text))
    throw invalid(`a spreadsheet may have rounded "${text}". Show it in full`, line);
  const [, before = '', number, after = ''] = AMOUNT.exec(text) ?? [];
  const mark = (before + after).replace(/[\s()+−–-]/g, '').toUpperCase();
  const marked = SYMBOLS.get(mark) ?? (CURRENCIES.has(mark) ? mark : undefined);
  // Several currencies share $ and ¥, so those say nothing.
  if (number === undefined || (!marked && !/^([A-Z]{0,2}\p{Sc})?$/u.test(mark)))
    throw invalid(`"${text}" is not an amount`, line);

  const currency = cell ? (SYMBOLS.get(cell) ?? cell.toUpperCase()) : (marked ?? fallback);
  if (!currency) throw invalid(`"${text}" has no currency. Give one: --currency USD`, line);
  if (!/^[A-Z]{3}$/.test(currency))
    throw invalid(`"${currency}" is not a currency's code, such as USD`, line);
  if (marked && marked !== currency) throw invalid(`"${text}" is not in ${currency}`, line);
  return {
    line,
    text,
    digits: number.replace(/['’\s]/g, ''),
    isNegative: /[(−–-]/.test(before + after),
    currency,
  };
}

/** `undefined` for a number that reads both ways, such as 1,234. */
function decimalShownBy(digits: string): '.' | ',' | undefined {
  const marks = digits.replace(/\d/g, '');
  if (marks === '' || /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) return undefined;
  const isGrouping = marks.at(-1) === marks.at(-2);
  return marks.endsWith('.') === isGrouping ? ',' : '.';
}

function minorUnitsOf({ line, text, digits }: Written, exponent: number, decimal?: string): number {
  if (!decimal && /[.,]/.test(digits))
    throw invalid(
      `"${text}" can be read in two ways. Say which mark is the decimal one: --decimal . or --decimal ,`,
      line,
    );
  const [whole = '', fraction = '', ...rest] = digits.split(decimal ?? '.');
  if (rest.length > 0 || !/^(\d*|\d{1,3}([.,]\d{2,3})*[.,]\d{3})$/.test(whole) || /\D/.test(fraction))
    throw invalid(`"${text}" does not fit the file's decimal mark, which is "${decimal}"`, line);
  if (/[1-9]/.test(fraction.slice(exponent)))
    throw invalid(`"${text}" has more than ${exponent} decimals`, line);
  const amount = Number(whole.replace(/\D/g, '') + fraction.padEnd(exponent, '0').slice(0, exponent));
  if (!Number.isSafeInteger(amount)) throw invalid(`"${text}" is too large`, line);
  return amount;
}
