import { Download } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { label } from '../../../common/text.ts';
import { EFFECT_STATUSES } from '../../../common/vocabulary.ts';
import { urlOf } from '../api/call.ts';
import { useQuery } from '../api/use-query.ts';
import { useConsole } from '../state/console.ts';

type Options = readonly (readonly [value: string, name: string])[];

const MONTHS_OFFERED = 24;
const monthFormat = new Intl.DateTimeFormat(undefined, { month: 'long', year: 'numeric', timeZone: 'UTC' });

const FORMATS: Options = [
  ['csv', 'CSV'],
  ['csv-semicolon', 'CSV with semicolons and decimal commas'],
  ['json', 'JSON'],
];

function monthStart(monthsAgo: number): Date {
  const now = new Date();
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - monthsAgo));
}

export function LedgerDownload() {
  const { tenant } = useConsole();
  const agents = useQuery('GET /v1/agents', {}).data?.items ?? [];
  const [chosen, choose] = useState({ month: '0', tool: '', status: '', format: 'csv' });
  const { month, ...rest } = chosen;
  const period = month && {
    since: monthStart(Number(month)).toISOString(),
    until: monthStart(Number(month) - 1).toISOString(),
  };
  const href = urlOf('GET /v1/ledger', {}, { ...period, ...rest, tenant });

  const months: Options = Array.from({ length: MONTHS_OFFERED }, (_, ago) => [
    `${ago}`,
    monthFormat.format(monthStart(ago)),
  ]);
  const actions = agents.flatMap(({ tools }) =>
    tools.filter(({ kind }) => kind === 'action').map(({ name }) => name),
  );
  const fields: [keyof typeof chosen, Options][] = [
    ['month', [...months, ['', 'All months']]],
    ['tool', [['', 'All tools'], ...[...new Set(actions)].map((name) => [name, name] as const)]],
    ['status', [['', 'All statuses'], ...EFFECT_STATUSES.map((status) => [status, label(status)] as const)]],
    ['format', FORMATS],
  ];
  return (
    <section class="panel" aria-label="Ledger">
      <h2>Ledger</h2>
      <p class="muted">
        Every action that was allowed, with its amount, the provider's id, the rule and who signed. Months are
        in UTC.
      </p>
      <div class="ledger-filters">
        {fields.map(([name, options]) => (
          <select
            key={name}
            aria-label={label(name)}
            value={chosen[name]}
            onChange={(event) => choose({ ...chosen, [name]: event.currentTarget.value })}
          >
            {options.map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
        ))}
        <a class="button" href={href} download>
          <Download /> Download
        </a>
      </div>
    </section>
  );
}
