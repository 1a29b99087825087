import { CURRENCIES, exponentOf } from '../../common/money.ts';

export interface Sum {
  /** Thousandths of the major unit, so that sums are exact. */
  mills: number;
  /** An ISO code, or a sign such as `$` that several currencies share. */
  currency?: string;
}

export interface Amount extends Sum {
  text: string;
  index: number;
}

const SPELLINGS = Object.entries({
  USD: String.raw`usd|US ?\$|\$ ?US|米ドル`,
  CAD: String.raw`CA?\$|\$ ?CA`,
  AUD: String.raw`AU?\$|\$ ?AU`,
  BRL: String.raw`R\$|reais`,
  EUR: 'eur|euros?|ユーロ',
  GBP: 'gbp|quid|£ ?GB',
  JPY: 'yen(?:e?s)?|円',
  CNY: 'yuan|元',
  CHF: 'francs?|franken',
  $: 'dollars?|dólar(?:es)?|bucks|pesos?|ドル',
  '£': 'pounds?|pfund|libras?|ポンド',
  '₹': 'rupees?',
  kr: 'kr',
  zł: 'zł',
}).map(([currency, source]) => ({ currency, source, pattern: new RegExp(`^(?:${source})$`, 'i') }));
const SIGN = String.raw`${SPELLINGS.map(({ source }) => source).join('|')}|\p{Sc}|[a-z]{3}`;
const BEFORE = new RegExp(String.raw`(?:(?<![a-z])(?![^\P{L}a-z])(${SIGN})|(\p{Sc})) ?-?$`, 'iu');
const AFTER = new RegExp(
  String.raw`^(?:,[-–])? ?(?:(?<cents>¢|cent(?:ime|avo)?s?|céntimos?|pence)|(?<sign>${SIGN})(?!(?<![円元]) ?\d))(?![a-zß-ÿ])`,
  'iu',
);

const ONES = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const KANJI = '〇一二三四五六七八九';
const SMALL: Record<string, number> = { hundred: 100, 十: 10, 百: 100, 千: 1000 };
const LARGE: Record<string, number> = { k: 1e3, thousand: 1e3, m: 1e6, million: 1e6, 万: 1e4, 億: 1e8 };
const WORD = `(?:${[...ONES, ...TENS].join('|')}|hundred|thousand|million)\\b`;
const DIGITS = String.raw`\d{1,3}(?:[ '’]\d{3}){1,4}(?:[.,]\d{1,3})?(?!\d)|\d+(?:[.,]\d+){0,6}|\.\d+`;
const TERM = new RegExp(`${DIGITS}|[a-z]+|\\p{L}`, 'gu');
const NUMBER = new RegExp(
  String.raw`(?<![\d#])(?:(?:(?:${DIGITS}|[${KANJI}])?[十百千万億]){1,8}(?:${DIGITS}|[${KANJI}])?` +
    String.raw`|(?:${DIGITS})(?:(?:k|m| thousand| million)\b)?|\b${WORD}(?:[ -](?:and )?${WORD}){0,12})`,
  'gi',
);

/** Numbers with a currency, as English, German, French, Spanish and Japanese write them, or with two decimals. */
export function findAmounts(text: string): Amount[] {
  return [...text.matchAll(NUMBER)].flatMap(({ 0: number, index }): Amount[] => {
    const lead = text.slice(Math.max(index - 8, 0), index);
    const rest = text.slice(index + number.length, index + number.length + 14);
    const before = /^[\d.]|[十百千万億]/.test(number) ? BEFORE.exec(lead) : null;
    const after = AFTER.exec(rest);
    const [first, last] = [currencyOf(before?.[1] ?? before?.[2]), currencyOf(after?.groups?.sign)];
    const cents = after?.groups?.cents;
    const isPrice = /^[\d,]+\.\d\d$/.test(number) && !/^(\w|\.\d| ?%| ?[ap]m\b)/i.test(rest);
    const isCode = first ? /^:\d/.test(rest) : /\w$/.test(lead);
    if (isCode || !(first || last || cents || isPrice)) return [];

    const currency = last && (!first || CURRENCIES.has(last)) ? last : first;
    const mills = toMills(readNumber(number, currency) / (cents ? 100 : 1));
    const [prefix = '', suffix = ''] = [first && before?.[0], (last ?? cents) && after?.[0]];
    return [{ text: prefix + number + suffix, index: index - prefix.length, mills, currency }];
  });
}

function currencyOf(sign = ''): string | undefined {
  if (CURRENCIES.has(sign) || /^\p{Sc}$/u.test(sign)) return sign;
  return SPELLINGS.find(({ pattern }) => pattern.test(sign))?.currency;
}

/** The ISO code that a record's field holds, if it is one. */
export const codeOf = (value: unknown): string | undefined =>
  typeof value === 'string' && CURRENCIES.has(value.toUpperCase()) ? value.toUpperCase() : undefined;

const signs = new Map<string, string | undefined>();
function signOf(currency: string): string | undefined {
  if (!CURRENCIES.has(currency)) return currency;
  if (!signs.has(currency)) {
    const format = new Intl.NumberFormat('en', {
      style: 'currency',
      currency,
      currencyDisplay: 'narrowSymbol',
    });
    signs.set(currency, format.formatToParts(0).find(({ type }) => type === 'currency')?.value);
  }
  return signs.get(currency);
}

export function mayBeOneCurrency({ currency: one }: Sum, { currency: other }: Sum): boolean {
  if (!one || !other || one === other) return true;
  return !(CURRENCIES.has(one) && CURRENCIES.has(other)) && signOf(one) === signOf(other);
}

export const toMills = (major: number): number => Math.round(Math.abs(major) * 1000);

/** `1万2000` and `twelve thousand` are built alike. */
function readNumber(number: string, currency = ''): number {
  let [total, group, units] = [0, 0, 0];
  for (const term of number.toLowerCase().match(TERM) ?? []) {
    const [small, large] = [SMALL[term], LARGE[term]];
    if (large) [total, group, units] = [total + (group + units || 1) * large, 0, 0];
    else if (small) [group, units] = [group + (units || 1) * small, 0];
    else if (/\d/.test(term)) units += readDigits(term, currency);
    else if (TENS.includes(term)) units += 20 + 10 * TENS.indexOf(term);
    else units += Math.max(ONES.indexOf(term), KANJI.indexOf(term), 0);
  }
  return total + group + units;
}

/** `1,234.50` and `1.234,50` are one figure. A lone mark before three digits groups thousands. */
function readDigits(digits: string, currency: string): number {
  const groups = digits.replace(/[ '’]/g, '').split(/[.,]/);
  const last = groups.length > 1 ? (groups.at(-1) ?? '') : '';
  const hasMills = exponentOf(currency) === 3 || /^0?\.|,.*\./.test(digits);
  const isFraction = last !== '' && (last.length !== 3 || hasMills);
  return Number(isFraction ? `${groups.slice(0, -1).join('')}.${last}` : groups.join(''));
}
