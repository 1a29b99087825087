import { useEffect } from 'preact/hooks';
import { HOUR_MS } from '../../../common/time.ts';
import type { EndingKind } from '../../../common/vocabulary.ts';
import type { Overview } from '../../server/contract.ts';
import { slowly, useQuery } from '../api/use-query.ts';
import { ConsoleContext, useConsole } from '../state/console.ts';
import { link, replaceRoute } from '../state/router.ts';
import { compact } from '../ui/format.ts';
import { Page, TenantFilter } from '../ui/page.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { Loaded } from '../ui/states.tsx';
import { reasonText, whyStopped } from '../words/reasons.ts';
import { ColumnChart } from './column-chart.tsx';
import { Breakdown, Endings, Headlines, Ratings } from './panels.tsx';
import { Pauses } from './pauses.tsx';
import { countAxis, exact } from './scale.ts';

const PERIODS = [
  ['24h', '24 hours'],
  ['7d', '7 days'],
  ['30d', '30 days'],
] as const;

const hourFormat = new Intl.DateTimeFormat(undefined, { timeStyle: 'short', hourCycle: 'h23' });
const dayFormat = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', timeZone: 'UTC' });

/** The filters live in the address, so that a view can be shared and survives a reload. */
export function OverviewPage({ query: address }: { query: URLSearchParams }) {
  const shared = useConsole();
  const [period] = PERIODS.find(([each]) => each === address.get('period')) ?? PERIODS[0];
  const tenant = address.get('tenant') ?? shared.tenant;
  const agent = address.get('agent') ?? '';
  const version = address.get('version') ?? '';
  const query = useQuery('GET /v1/overview', { query: { period, tenant, agent, version } }, slowly);

  function setFilter(changes: Record<string, string>) {
    const filter = Object.entries({ period, tenant, agent, version, ...changes }).filter(
      ([, value]) => value,
    );
    replaceRoute(`${link('overview')}?${new URLSearchParams(filter).toString()}`);
  }
  function setTenant(next: string) {
    shared.setTenant(next);
    setFilter({ tenant: next });
  }
  useEffect(() => {
    if (tenant && !address.has('tenant')) setFilter({});
  });

  const seen = query.data?.versions ?? [];
  const controls = (
    <>
      <Segmented
        label="Period"
        value={period}
        options={PERIODS}
        onChange={(next) => setFilter({ period: next })}
      />
      <Choice
        label="Agent"
        value={agent}
        options={seen.map((each) => each.agent)}
        onChange={(next) => setFilter({ agent: next, version: '' })}
      />
      <Choice
        label="Version"
        value={version}
        options={seen.filter((each) => !agent || each.agent === agent).map((each) => each.version)}
        onChange={(next) => setFilter({ version: next })}
      />
      <ConsoleContext.Provider value={{ ...shared, tenant, setTenant }}>
        <TenantFilter />
      </ConsoleContext.Provider>
    </>
  );
  return (
    <Page title="Overview" controls={controls}>
      <div class="scroll overview" tabIndex={0}>
        <Loaded query={query}>{(overview) => <Figures overview={overview} />}</Loaded>
        <Pauses />
      </div>
    </Page>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  options: string[];
  onChange: (value: string) => void;
}

function Choice({ label, value, options, onChange }: ChoiceProps) {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      <option value="">Any {label.toLowerCase()}</option>
      {[...new Set([...options, value])].filter(Boolean).map((each) => (
        <option key={each} value={each}>
          {each}
        </option>
      ))}
    </select>
  );
}

function Figures({ overview: { opened, buckets, bucketMs, denials } }: { overview: Overview }) {
  const labels = buckets.map(({ start }) =>
    (bucketMs > HOUR_MS ? dayFormat : hourFormat).format(new Date(start)),
  );
  const endedAs = (...kinds: EndingKind[]) =>
    buckets.map(({ endings }) => kinds.reduce((sum, kind) => sum + endings[kind], 0));
  return (
    <>
      <Headlines opened={opened} />
      <div class="panels">
        <Endings opened={opened} />
        <ColumnChart
          title="Tickets by when they were opened"
          labels={labels}
          series={[
            { name: 'Agent alone', colour: 'blue', values: endedAs('agent') },
            { name: 'Signature', colour: 'teal', values: endedAs('signature') },
            { name: 'Staff', colour: 'amber', values: endedAs('staff') },
            { name: 'Not resolved', colour: 'grey', values: endedAs('reopened', 'open', 'closed', 'shadow') },
          ]}
          format={exact}
          axisTop={countAxis}
          empty="No ticket was opened in this period."
        />
        <Breakdown
          title="Why tickets were handed over"
          rows={opened.handovers.map(({ outcome, reason, tickets }) => [
            whyStopped(outcome, reason),
            tickets,
          ])}
          empty="None of these tickets was handed over."
        />
        <Ratings opened={opened} />
        <Breakdown
          title="Denials"
          rows={denials.map(({ reason, count }) => [reasonText(reason), count])}
          empty="The gateway refused nothing in this period."
        />
        <ColumnChart
          title="Tokens"
          labels={labels}
          series={[
            { name: 'Input', colour: 'blue', values: buckets.map(({ tokens }) => tokens.input) },
            { name: 'Output', colour: 'teal', values: buckets.map(({ tokens }) => tokens.output) },
          ]}
          format={compact}
          axisTop={countAxis}
          empty="No model reported tokens in this period."
        />
      </div>
    </>
  );
}
