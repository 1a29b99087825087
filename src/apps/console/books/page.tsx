import { useMemo } from 'preact/hooks';
import { DAY_MS, iso } from '../../../common/time.ts';
import { useQuery } from '../api/use-query.ts';
import { useConsole } from '../state/console.ts';
import { link, replaceRoute } from '../state/router.ts';
import { Page, TenantFilter } from '../ui/page.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { Loaded } from '../ui/states.tsx';
import { LedgerDownload } from './ledger.tsx';
import { RuleTable } from './rules.tsx';

const PERIODS = [
  [30, '30 days'],
  [90, '90 days'],
  [365, 'A year'],
] as const;

/** The table reads every ticket of its period, so it does not follow changes. */
const never = () => false;

export function BooksPage({ query: address }: { query: URLSearchParams }) {
  const { tenant } = useConsole();
  const [days] = PERIODS.find(([each]) => String(each) === address.get('days')) ?? PERIODS[0];
  const since = useMemo(() => iso(Date.now() - days * DAY_MS), [days]);
  const rules = useQuery('GET /v1/autonomy', { query: { since, tenant } }, never);
  const setDays = (next: number) => replaceRoute(`${link('books')}?days=${next}`);
  return (
    <Page title="Books" controls={<TenantFilter />}>
      <div class="scroll overview books" tabIndex={0}>
        <section class="panel" aria-label="Earned autonomy">
          <header>
            <h2>Earned autonomy</h2>
            <Segmented label="Period" value={days} options={PERIODS} onChange={setDays} />
          </header>
          <Loaded query={rules}>{({ items }) => <RuleTable rules={items} />}</Loaded>
        </section>
        <LedgerDownload />
      </div>
    </Page>
  );
}
