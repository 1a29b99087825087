import type { ProviderRecord } from '../../../agent/records.ts';
import type { Comparison } from '../../../operations/ledger/compare.ts';
import type { LedgerEntry } from '../../../operations/ledger/entries.ts';
import { decimalOf, moneyText } from '../../../common/money.ts';
import { table } from '../output.ts';

const side = (entry?: LedgerEntry | ProviderRecord) =>
  entry && `${entry.money ? moneyText(entry.money) : 'no amount'}, ${entry.status}`;

const row = (finding: string, here?: LedgerEntry, there?: ProviderRecord) => [
  finding,
  side(here),
  side(there),
  there?.id ?? here?.providerId,
  here?.effect ?? there?.effect,
  here && `${here.tenant}/${here.ticket}`,
];

export function describeComparison(comparison: Comparison): string {
  const {
    agrees,
    matched,
    matchedByAmount,
    matchedWithoutAmount,
    onlyHere,
    onlyThere,
    different,
    unsettled,
  } = comparison;
  const findings = [
    ...onlyHere.map((here) => row('only here', here)),
    ...onlyThere.map((there) => row('only there', undefined, there)),
    ...different.map(({ here, there }) => row('different', here, there)),
    ...unsettled.map(({ here, there }) => row('unsettled', here, there)),
  ];
  const totals = comparison.totals.map(({ currency, here, there }) => [
    currency,
    ...[here, there, there - here].map((amount) => decimalOf({ amount, currency })),
  ]);
  const counts = `matched ${matched}, only here ${onlyHere.length}, only there ${onlyThere.length}, different ${different.length}, unsettled ${unsettled.length}`;
  return [
    findings.length > 0 &&
      `${table([['FINDING', 'HERE', 'THERE', "PROVIDER'S ID", 'EFFECT', 'TICKET'], ...findings])}\n`,
    totals.length > 0 && `${table([['CURRENCY', 'HERE', 'THERE', 'DIFFERENCE'], ...totals])}\n`,
    `The books ${agrees ? 'agree' : 'differ'}: ${counts}.`,
    matchedByAmount > 0 && `Matched by amount alone, for want of a provider's id here: ${matchedByAmount}.`,
    matchedWithoutAmount > 0 &&
      `Matched with no amount here, so that both totals take the provider's: ${matchedWithoutAmount}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
