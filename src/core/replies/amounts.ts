import type { Leaf } from '../../common/leaves.ts';

/** A sum of money in thousandths of the major unit, which is exact for every currency. */
export type Mills = number;

export interface Amount {
  text: string;
  index: number;
  mills: Mills;
}

const CODES =
  'USD|EUR|GBP|JPY|CHF|CAD|AUD|NZD|CNY|INR|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|SGD|HKD|KRW|AED|KWD|BHD|JOD|OMR|TND';
const NAMES = 'dollars?|bucks|euros?|pounds?|quid|yen|francs?|rupees?|pesos?|kr|zł|円|元';
const SCALES: Readonly<Record<string, number>> = { k: 1e3, thousand: 1e3, m: 1e6, million: 1e6 };
const NUMBER = String.raw`\d{1,3}(?:[ '’]\d{3}){1,4}(?:[.,]\d{2})?(?!\d)|\d+(?:[.,]\d+){0,6}|\.\d+`;
const FIGURE = new RegExp(
  String.raw`(?:(?<before>\p{Sc}|\b(?:${CODES})) ?-?|(?<![\w.,#]))(?<number>${NUMBER})` +
    String.raw`(?:(?<scale>k|m| thousand| million)\b)?` +
    String.raw`(?: ?(?:(?<minor>¢|(?:cents?|pence)\b)|(?<after>\p{Sc}(?! ?\d)|(?:${CODES}|${NAMES})(?![a-z]))))?`,
  'giu',
);

const ONES = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const NUMERAL = [...ONES, ...TENS, 'hundred', 'thousand', 'million'].join('|');
const SPELLED = new RegExp(String.raw`\b(?:(?:${NUMERAL})[ -](?:and )?){1,12}(?:${NAMES})\b`, 'giu');

/** Figures with a currency or with two decimals, and English numerals before a currency's name. */
export function findAmounts(text: string): Amount[] {
  const amounts: Amount[] = [];
  for (const { 0: match, index, groups: { before, number = '', scale, minor, after } = {} } of text.matchAll(
    FIGURE,
  )) {
    const follows = text.slice(index + match.length, index + match.length + 4);
    const looksLikePrice = /^[\d,]+\.\d\d$/.test(match) && !/^(\w|\.\d| ?%| ?[ap]m\b)/i.test(follows);
    if (!before && !after && !minor && !looksLikePrice) continue;
    const factor = minor ? 0.01 : (SCALES[scale?.trim().toLowerCase() ?? ''] ?? 1);
    amounts.push({ text: match, index, mills: toMills(readFigure(number, before ?? after) * factor) });
  }
  for (const { 0: match, index } of text.matchAll(SPELLED)) {
    amounts.push({ text: match, index, mills: toMills(readNumerals(match)) });
  }
  return amounts;
}

const MINOR_UNIT = /cents|pence|minor/i;
const MONEY = /amount|total|price|cost|balance|fee|charge|refund|paid|credit|due|tax|discount|value|differ/i;
const COUNT = /(^|_)(id|count|quantity|qty|zip|year|days|line)$|[a-z](Id|Count|Quantity|Days)$/;

/** What a field of a record may mean as money. Only its name can tell cents from dollars. */
export function amountsInField({ path, value, isKey }: Leaf): Mills[] {
  const name = path.at(-1) ?? '';
  if (isKey) return [];
  if (typeof value === 'string' && !(MONEY.test(name) && /^-?\d+(\.\d+)?$/.test(value))) {
    return /\d/.test(value) ? findAmounts(value).map(({ mills }) => mills) : [];
  }
  const number = Number(value);
  if (MINOR_UNIT.test(name)) return [toMills(number / 100)];
  if (COUNT.test(name)) return [];
  // Payment providers count in minor units without saying so.
  const mayBeMinor = Number.isInteger(number) && /amount/i.test(name);
  return mayBeMinor ? [toMills(number), toMills(number / 100)] : [toMills(number)];
}

const toMills = (major: number): Mills => Math.round(Math.abs(major) * 1000);

/** `1,234.50` and `1.234,50` are one figure. A lone mark before three digits groups thousands. */
function readFigure(figure: string, currency = ''): number {
  const groups = figure.replace(/[ '’]/g, '').split(/[.,]/);
  const last = groups.length > 1 ? (groups.at(-1) ?? '') : '';
  const hasMills = /KWD|BHD|JOD|OMR|TND/i.test(currency) || /^0?\.|,.*\./.test(figure);
  const isFraction = last !== '' && (last.length !== 3 || hasMills);
  return Number(isFraction ? `${groups.slice(0, -1).join('')}.${last}` : groups.join(''));
}

function readNumerals(words: string): number {
  let total = 0;
  let group = 0;
  for (const word of words.toLowerCase().split(/[ -]/)) {
    const scale = SCALES[word];
    if (scale) [total, group] = [total + (group || 1) * scale, 0];
    else if (word === 'hundred') group = (group || 1) * 100;
    else if (TENS.includes(word)) group += 20 + 10 * TENS.indexOf(word);
    else if (ONES.includes(word)) group += ONES.indexOf(word);
  }
  return total + group;
}
