import type { Outcome } from '../../../common/vocabulary.ts';
import type { Overview } from '../../server/contract.ts';
import { slowly, useQuery } from '../api/use-query.ts';
import { useConsole } from '../state/console.ts';
import { link, replaceRoute } from '../state/router.ts';
import { Page, TenantFilter } from '../ui/page.tsx';
import { Bar } from '../ui/bar.tsx';
import { compact, plural, span } from '../ui/format.ts';
import { Segmented } from '../ui/segmented.tsx';
import { Loaded } from '../ui/states.tsx';
import { Code } from '../ui/text.tsx';
import { ColumnChart } from './column-chart.tsx';
import { Pauses } from './pauses.tsx';
import { countAxis, timeAxis } from './scale.ts';

const PERIODS = [
  ['24h', '24 hours'],
  ['7d', '7 days'],
  ['30d', '30 days'],
] as const;

const HOUR = 3_600_000;
const hourFormat = new Intl.DateTimeFormat(undefined, { timeStyle: 'short', hourCycle: 'h23' });
const dayFormat = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', timeZone: 'UTC' });

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

export function OverviewPage({ query: address }: { query: URLSearchParams }) {
  const { tenant } = useConsole();
  const [period] = PERIODS.find(([each]) => each === address.get('period')) ?? PERIODS[0];
  const setPeriod = (next: string) => replaceRoute(`${link('overview')}?period=${next}`);
  const query = useQuery('GET /v1/overview', { query: { period, tenant } }, slowly);
  const controls = (
    <>
      <Segmented label="Period" value={period} options={PERIODS} onChange={setPeriod} />
      <TenantFilter />
    </>
  );
  return (
    <Page title="Overview" controls={controls}>
      <div class="scroll overview" tabIndex={0}>
        <Loaded query={query}>{(overview) => <Charts overview={overview} />}</Loaded>
        <Pauses />
      </div>
    </Page>
  );
}

function Charts({ overview: { buckets, bucketMs, denials, tickets } }: { overview: Overview }) {
  const labels = buckets.map(({ start }) =>
    (bucketMs > HOUR ? dayFormat : hourFormat).format(new Date(start)),
  );
  const endedAs = (outcome: Outcome) => buckets.map(({ outcomes }) => outcomes[outcome] ?? 0);
  const turns = buckets.map(({ outcomes }) => sum(Object.values(outcomes)));
  const stopped = buckets.map(({ outcomes: { replied: _r, draft: _d, handoff_requested: _h, ...others } }) =>
    sum(Object.values(others)),
  );
  const decided = sum(buckets.map((bucket) => bucket.decided));
  const waitedMs = sum(buckets.map((bucket) => bucket.decided * bucket.meanWaitMs));
  const input = buckets.map(({ tokens }) => tokens.input);
  const output = buckets.map(({ tokens }) => tokens.output);
  const replied = sum(endedAs('replied'));

  return (
    <>
      <dl class="figures">
        <Figure
          name="Turns"
          value={compact(sum(turns))}
          note={`${compact(sum(Object.values(tickets)))} tickets stored`}
        />
        <Figure
          name="Ended in a reply"
          value={sum(turns) ? `${Math.round((100 * replied) / sum(turns))}%` : '–'}
          note={plural(replied, 'turn')}
        />
        <Figure
          name="Mean wait for a person"
          value={decided ? span(waitedMs / decided) : '–'}
          note={plural(decided, 'decision')}
        />
        <Figure
          name="Tokens"
          value={compact(sum(input) + sum(output))}
          note={`${compact(sum(output))} of them output`}
        />
      </dl>
      <div class="panels">
        <ColumnChart
          title="Outcomes of turns"
          labels={labels}
          series={[
            { name: 'Replied', colour: 'blue', values: endedAs('replied') },
            { name: 'Draft', colour: 'teal', values: endedAs('draft') },
            { name: 'Asked for a person', colour: 'amber', values: endedAs('handoff_requested') },
            { name: 'Stopped', colour: 'red', values: stopped },
          ]}
          format={compact}
          axisTop={countAxis}
          empty="No turn ended in this period."
        />
        <section class="panel" aria-label="Denials">
          <h2>Denials</h2>
          {denials.length === 0 && <p class="no-data">The gateway refused nothing in this period.</p>}
          {denials.map(({ reason, count }) => (
            <Bar key={reason} name={<Code>{reason}</Code>} share={count / (denials[0]?.count ?? count)}>
              {compact(count)}
            </Bar>
          ))}
        </section>
        <ColumnChart
          title="Waiting time"
          labels={labels}
          series={[
            {
              name: 'Mean wait for a decision',
              colour: 'blue',
              values: buckets.map((bucket) => bucket.meanWaitMs),
            },
          ]}
          format={span}
          axisTop={timeAxis}
          empty="Nobody decided a request in this period."
        />
        <ColumnChart
          title="Tokens"
          labels={labels}
          series={[
            { name: 'Input', colour: 'blue', values: input },
            { name: 'Output', colour: 'teal', values: output },
          ]}
          format={compact}
          axisTop={countAxis}
          empty="No model reported tokens in this period."
        />
      </div>
    </>
  );
}

function Figure({ name, value, note }: { name: string; value: string; note: string }) {
  return (
    <div class="panel">
      <dt>{name}</dt>
      <dd class="big">{value}</dd>
      <dd class="muted">{note}</dd>
    </div>
  );
}
