import { Compass } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../../server/contract.ts';
import { useLiveChanges } from '../api/changes.ts';
import { useQuery } from '../api/use-query.ts';
import { ApprovalsPage } from '../approvals/page.tsx';
import { AttentionPage } from '../attention/page.tsx';
import { OverviewPage } from '../overview/page.tsx';
import { PlaygroundPage } from '../playground/page.tsx';
import { TicketsPage } from '../tickets/list.tsx';
import { TicketPage } from '../tickets/page.tsx';
import { Empty } from '../ui/states.tsx';
import { ConsoleContext } from '../state/console.ts';
import { Page } from '../ui/page.tsx';
import { link, useRoute } from '../state/router.ts';
import { Sidebar } from './sidebar.tsx';

const TOAST_MS = 8000;

export function Frame({ session }: { session: Session }) {
  const { path, query } = useRoute();
  const [section = 'approvals', ...rest] = path;
  const connection = useLiveChanges();
  const [tenant, setTenant] = useState('');
  const [toast, setToast] = useState<{ message: string }>();
  const counts = useQuery('GET /v1/counts', { query: { tenant } }).data;

  useEffect(() => {
    const timer = setTimeout(() => setToast(undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  function page() {
    const [first, second] = rest;
    if (section === 'approvals') return <ApprovalsPage id={first} />;
    if (section === 'attention') return <AttentionPage path={rest} />;
    if (section === 'overview') return <OverviewPage />;
    if (section === 'playground' && session.playground) return <PlaygroundPage />;
    if (section === 'tickets' && !first) return <TicketsPage query={query} />;
    if (section === 'tickets' && first && second) {
      return <TicketPage key={link(first, second)} ticket={{ tenant: first, id: second }} />;
    }
    return (
      <Page title="Not found">
        <Empty icon={Compass} title="There is no such page">
          <a href={link('approvals')}>Go to the approvals</a>
        </Empty>
      </Page>
    );
  }

  return (
    <ConsoleContext.Provider
      value={{ session, counts, tenant, setTenant, toast: (message) => setToast({ message }) }}
    >
      <div class="frame">
        <Sidebar section={section} connection={connection} />
        {page()}
        <div class="toasts" role="status">
          {toast && <p>{toast.message}</p>}
        </div>
      </div>
    </ConsoleContext.Provider>
  );
}
