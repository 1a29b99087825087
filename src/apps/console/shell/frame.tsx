import { Compass } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../server/contract.ts';
import { randomId } from '../api/call.ts';
import { useLiveChanges } from '../api/changes.ts';
import { useQuery } from '../api/use-query.ts';
import { DecisionNotices } from '../approvals/notices.tsx';
import { ApprovalsPage } from '../approvals/page.tsx';
import { AttentionPage } from '../attention/page.tsx';
import { BooksPage } from '../books/page.tsx';
import { InboxPage } from '../inbox/page.tsx';
import { OverviewPage } from '../overview/page.tsx';
import { PlaygroundPage } from '../playground/page.tsx';
import { TicketsPage } from '../tickets/list.tsx';
import { TicketPage } from '../tickets/page.tsx';
import { Empty } from '../ui/states.tsx';
import { ConsoleContext } from '../state/console.ts';
import { Page } from '../ui/page.tsx';
import { link, useRoute } from '../state/router.ts';
import { inTab } from '../state/storage.ts';
import { Toast } from '../ui/toast.tsx';
import { Incidents } from './incidents.tsx';
import { Sidebar } from './sidebar.tsx';

export function Frame({ session }: { session: Session }) {
  const { path, query } = useRoute();
  const [section = 'approvals', ...rest] = path;
  const connection = useLiveChanges();
  const tenantKey = `tenant.${session.staff.id}`;
  const [tenant, showTenant] = useState(() => inTab.recall(tenantKey) ?? '');
  const [toasts, setToasts] = useState<{ id: string; message: string; stays: boolean }[]>([]);
  const counts = useQuery('GET /v1/counts', { query: { tenant, mine: true } }).data;

  function setTenant(next: string) {
    inTab.remember(tenantKey, next);
    showTenant(next);
  }

  function toast(message: string, { stays = false } = {}) {
    setToasts((shown) => [...shown.filter((each) => each.stays), { id: randomId(), message, stays }]);
  }

  function page() {
    const [first, second] = rest;
    if (section === 'approvals') return <ApprovalsPage id={first} />;
    if (section === 'inbox') return <InboxPage path={rest} />;
    if (section === 'attention') return <AttentionPage path={rest} />;
    if (section === 'overview') return <OverviewPage query={query} />;
    if (section === 'books') return <BooksPage query={query} />;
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
    <ConsoleContext.Provider value={{ session, counts, tenant, setTenant, toast }}>
      <div class="frame">
        <Sidebar section={section} connection={connection} />
        <div class="workspace">
          <Incidents />
          {page()}
        </div>
        <div class="toasts" role="status">
          <DecisionNotices />
          {toasts.map(({ id, message, stays }) => (
            <Toast
              key={id}
              stays={stays}
              onDismiss={() => setToasts((shown) => shown.filter((each) => each.id !== id))}
            >
              {message}
            </Toast>
          ))}
        </div>
      </div>
    </ConsoleContext.Provider>
  );
}
