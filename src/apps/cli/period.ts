import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Period } from '../../agent/records.ts';
import { isDuration, toMs } from '../../common/duration.ts';
import { CountersignError } from '../../common/errors.ts';
import { commaList } from '../../common/text.ts';
import { DAY_MS, isoDate } from '../../common/time.ts';

export interface BooksFlags extends Period {
  month?: Period;
  tenant?: string[];
}

/** A duration counts back from now, and a date starts at midnight in UTC. */
export function startTime(text: string): number {
  if (isDuration(text)) return Date.now() - toMs(text);
  const day = /^(\d{4}-\d\d-\d\d)(T.+(Z|[+-]\d\d:\d\d))?$/.exec(text)?.[1];
  // Date.parse would take 30 February for a day in March.
  if (day && Date.parse(text) >= 0 && isoDate(Date.parse(day)) === day) return Date.parse(text);
  throw new InvalidArgumentError(
    'It must be a duration such as 7d, a date such as 2026-11-02, or a time with a zone.',
  );
}

const endTime = (text: string) => startTime(text) + (/^\d{4}-\d\d-\d\d$/.test(text) ? DAY_MS : 0);

function month(text: string): Period {
  const [year, number] = /^(2\d{3})-(0[1-9]|1[0-2])$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!year || !number) throw new InvalidArgumentError('It must be a month such as 2026-11.');
  return { since: Date.UTC(year, number - 1), until: Date.UTC(year, number) };
}

export const withBooksFilter = (command: Command) =>
  command
    .addOption(
      new Option('--month <month>', 'such as 2026-11, in UTC').argParser(month).conflicts(['since', 'until']),
    )
    .option('--since <time>', 'from then: 30d, a date in UTC, or a time with a zone', startTime)
    .option('--until <time>', 'up to then. A date counts in full', endTime)
    .option('--tenant <tenants>', 'only these tenants, comma-separated', commaList);

export function booksFilter(flags: BooksFlags) {
  const { since, until } = flags.month ?? flags;
  if ((since ?? 0) >= (until ?? Infinity))
    throw new CountersignError('invalid_input', '--since must be before --until');
  return { since, until, tenants: flags.tenant };
}
