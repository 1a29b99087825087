import { DAY_MS } from '../../../common/time.ts';
import { invalid, type Row } from './table.ts';

export type DateOrder = 'dmy' | 'mdy';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const TIME =
  /(?:^|[\sT,]+)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*([ap]m)?\s*(?:Z|UTC|GMT)?\s*(?:([+-])(\d\d):?(\d\d)?)?$/i;
/** The days from a spreadsheet's day zero to 1970. */
const SERIAL_EPOCH = 25_569;

/** Each row's time, in UTC unless it has an offset. Whether the day or the month is first is one fact of the file. */
export function readDates(rows: readonly Row[], given?: DateOrder): (number | undefined)[] {
  const readings = rows.map(({ line, date = '' }) => {
    const [dmy, mdy] = [timeOf(date, 'dmy'), timeOf(date, 'mdy')];
    if (date && (dmy ?? mdy) === undefined)
      throw invalid(`"${date}" is not a date such as 2026-11-02 or 2026-11-02 14:30 +01:00`, line);
    return { line, date, dmy, mdy };
  });
  const telling = readings.find(({ dmy, mdy }) => (dmy === undefined) !== (mdy === undefined));
  const order = given ?? (telling && (telling.dmy === undefined ? 'mdy' : 'dmy'));
  return readings.map((reading) => {
    const { line, date, dmy, mdy } = reading;
    if (!order && dmy !== mdy)
      throw invalid(
        `"${date}" can be read in two ways. Say which: --date-order dmy or --date-order mdy`,
        line,
      );
    const at = reading[order ?? 'dmy'];
    if (date && at === undefined)
      throw invalid(`"${date}" does not fit the file's date order, which is ${order}`, line);
    return at;
  });
}

function timeOf(text: string, order: DateOrder): number | undefined {
  if (/^\d{10}(\d{3})?$/.test(text)) return Number(text.padEnd(13, '0'));
  if (/^\d{5}([.,]\d+)?$/.test(text))
    return Math.round((Number(text.replace(',', '.')) - SERIAL_EPOCH) * DAY_MS);
  const [time = '', hour = 0, minute = 0, second = 0, half, sign, zoneHours = 0, zoneMinutes = 0] =
    TIME.exec(text) ?? [];
  const day = dayOf(text.slice(0, text.length - time.length), order);
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const offset = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return day === undefined
    ? day
    : day + ((hours * 60 + Number(minute) - offset) * 60 + Number(second)) * 1000;
}

function dayOf(text: string, order: DateOrder): number | undefined {
  const parts =
    text
      .toLowerCase()
      .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
      .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b/g, '')
      .match(/\d+|\p{L}+/gu) ?? [];
  if (parts.length !== 3) return undefined;
  const named = parts.findIndex((part) => /\D/.test(part));
  const [a = NaN, b = NaN, c = NaN] = parts.map((part, at) =>
    at === named ? MONTHS.indexOf(part.slice(0, 3)) + 1 : Number(part),
  );
  const isMonthFirst = named < 0 ? order === 'mdy' : named === 0;
  const [year, month, day] = a > 999 ? [a, b, c] : isMonthFirst ? [c, a, b] : [c, b, a];
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined;
}
