import { useState } from 'preact/hooks';
import { useList } from '../api/use-query.ts';
import { useConsole } from '../state/console.ts';
import { link } from '../state/router.ts';
import { inTab } from '../state/storage.ts';
import { Page, TenantFilter } from '../ui/page.tsx';
import { Queue } from '../ui/queue.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { Text } from '../ui/text.tsx';
import { Waited } from '../ui/time.tsx';
import { HandBackAll } from './hand-back-all.tsx';
import { Thread } from './thread.tsx';

const VIEWS = [
  ['mine', 'Mine'],
  ['unassigned', 'Unassigned'],
  ['all', 'All'],
] as const;

const EMPTY = {
  mine: 'No ticket is assigned to you',
  unassigned: 'No ticket is unassigned',
  all: 'No ticket is with people',
};

const SPEAKERS = { customer: '', staff: 'Staff: ' };

export function InboxPage({ path: [itsTenant, id] }: { path: string[] }) {
  const { tenant, session } = useConsole();
  const [view, showView] = useState(
    () => VIEWS.find(([each]) => each === inTab.recall('inbox'))?.[0] ?? 'all',
  );
  const filter = {
    tenant,
    assignee: view === 'mine' ? session.staff.id : undefined,
    unassigned: view === 'unassigned',
  };
  const list = useList('GET /v1/handovers', filter);
  const open = itsTenant && id ? { tenant: itsTenant, id } : undefined;

  function setView(next: typeof view) {
    inTab.remember('inbox', next);
    showView(next);
  }

  const controls = (
    <>
      <HandBackAll />
      <Segmented label="Whose tickets" value={view} options={VIEWS} onChange={setView} />
      <TenantFilter />
    </>
  );
  return (
    <Page title="Inbox" controls={controls}>
      <Queue
        listKey={JSON.stringify(filter)}
        list={list}
        sorting="Longest wait first"
        goneText="Left this list"
        home={link('inbox')}
        hrefOf={({ ticket }) => link('inbox', ticket.tenant, ticket.id)}
        selected={open && link('inbox', open.tenant, open.id)}
        sortsAfter={({ ticket }, last) =>
          !ticket.waitingSince || ticket.waitingSince >= (last.ticket.waitingSince ?? '')
        }
        row={({ ticket, latest }) => ({
          isUnread: ticket.unread > 0,
          title: latest ? (
            <>
              {SPEAKERS[latest.from]}
              <Text>{latest.text || 'An attachment'}</Text>
            </>
          ) : (
            <Text exact>{`Ticket ${ticket.id}`}</Text>
          ),
          detail: (
            <Text exact>
              {[ticket.customer, ticket.id, ticket.assignee ? `with ${ticket.assignee}` : 'unassigned'].join(
                ' · ',
              )}
            </Text>
          ),
          aside: ticket.waitingSince ? <Waited since={ticket.waitingSince} /> : 'Answered',
        })}
        empty={{
          title: EMPTY[view],
          text: 'When an agent stops, its ticket comes here with what it found and what it did.',
        }}
      >
        {open && <Thread ticket={open} />}
      </Queue>
    </Page>
  );
}
