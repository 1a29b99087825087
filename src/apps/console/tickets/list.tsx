import { ListRestart, MessagesSquare, SearchX } from 'lucide-preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TicketSummary } from '../../../core/journal/view-types.ts';
import { TICKET_STATUSES } from '../../../common/vocabulary.ts';
import { slowly, useList, useQuery } from '../api/use-query.ts';
import { useConsole } from '../state/console.ts';
import { Page, TenantFilter } from '../ui/page.tsx';
import { link, replaceRoute, ticketLink } from '../state/router.ts';
import { Status } from '../ui/badge.tsx';
import { compact } from '../ui/format.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import { Empty, Loaded } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { Ago } from '../ui/time.tsx';
import { useHeldRows } from '../ui/use-held-rows.ts';
import { statusName } from '../words/statuses.ts';

const TYPING_MS = 200;
const KEPT_MS = 30 * 60_000;

/** With the rows that are kept, this lets Back return to where the person was. */
let scrolled = { listKey: '', top: 0 };

/** The filters live in the address, so that a search can be shared and survives Back. */
export function TicketsPage({ query }: { query: URLSearchParams }) {
  const { tenant } = useConsole();
  const typed = query.get('search') ?? '';
  const agent = query.get('agent') ?? '';
  const status = TICKET_STATUSES.find((each) => each === query.get('status'));
  const filter = { tenant, agent, status, search: useSettled(typed.trim()) };
  const listKey = JSON.stringify(filter);
  const list = useList('GET /v1/tickets', filter, KEPT_MS);
  const agents = useQuery('GET /v1/agents', {}, slowly).data?.items ?? [];
  const searchBox = useRef<HTMLInputElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: scrolled.listKey === listKey ? scrolled.top : 0 });
  }, [listKey]);
  useShortcuts({ '/': () => searchBox.current?.focus() });

  function setFilter({ currentTarget: { name, value } }: { currentTarget: { name: string; value: string } }) {
    const next = new URLSearchParams(query);
    if (value) next.set(name, value);
    else next.delete(name);
    replaceRoute(`${link('tickets')}?${next.toString()}`);
  }

  const controls = (
    <>
      <input
        ref={searchBox}
        type="search"
        name="search"
        aria-label="Search"
        aria-keyshortcuts="/"
        placeholder="Ticket, customer or order"
        autocomplete="off"
        value={typed}
        onInput={setFilter}
      />
      <select name="status" aria-label="Status" value={status ?? ''} onChange={setFilter}>
        <option value="">Any status</option>
        {TICKET_STATUSES.map((each) => (
          <option key={each} value={each}>
            {statusName(each)}
          </option>
        ))}
      </select>
      {(agents.length > 1 || agent) && (
        <select name="agent" aria-label="Agent" value={agent} onChange={setFilter}>
          <option value="">Any agent</option>
          {agents.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
      <TenantFilter />
    </>
  );

  return (
    <Page title="Tickets" controls={controls}>
      <div
        class="scroll"
        ref={scroller}
        onScroll={(event) => (scrolled = { listKey, top: event.currentTarget.scrollTop })}
      >
        <Loaded query={list}>
          {({ items, nextCursor }) => (
            <>
              <Table
                key={listKey}
                tickets={items}
                isCached={list.isCached}
                filtered={Object.values(filter).some(Boolean)}
              />
              {nextCursor && (
                <p class="queue-note">
                  <button onClick={list.loadMore}>Load more</button>
                </p>
              )}
            </>
          )}
        </Loaded>
      </div>
    </Page>
  );
}

function Table({
  tickets,
  isCached,
  filtered,
}: {
  tickets: (TicketSummary & { subject?: string })[];
  isCached: boolean;
  filtered: boolean;
}) {
  const { rows, untidy, tidy } = useHeldRows(tickets, ticketLink, isCached);
  useShortcuts({ t: tidy });
  if (rows.length === 0) {
    return filtered ? (
      <Empty icon={SearchX} title="No ticket matches">
        A search matches any part of a ticket's or a customer's id, or a whole word that its calls used, such
        as an order number.
      </Empty>
    ) : (
      <Empty icon={MessagesSquare} title="No tickets yet">
        They appear here as soon as your backend starts one.
      </Empty>
    );
  }
  return (
    <>
      <div class="queue-head">
        <span>Newest first</span>
        {untidy && (
          <button class="small" onClick={tidy} aria-keyshortcuts="T">
            <ListRestart /> The list has changed. Tidy up
          </button>
        )}
      </div>
      <table class="tickets">
        <thead>
          <tr>
            <th>Ticket</th>
            <th class="wide subject-column">Subject</th>
            <th>Customer</th>
            <th class="wide">Tenant</th>
            <th class="wide">Agent</th>
            <th class="status">Status</th>
            <th class="wide number">Tokens</th>
            <th class="wide number">Updated</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, item, gone }) => (
            <tr key={key}>
              <td>
                <a href={key}>
                  <Text exact>{item.id}</Text>
                </a>
              </td>
              <td class="wide">{item.subject && <Text>{item.subject}</Text>}</td>
              <td>
                <Text exact>{item.customer}</Text>
              </td>
              <td class="wide">
                <Text exact>{item.tenant}</Text>
              </td>
              <td class="wide">{item.agent}</td>
              <td>{gone ? 'Left this list' : item.erased ? 'Erased' : <Status of={item.status} />}</td>
              <td class="wide number">{compact(item.tokens)}</td>
              <td class="wide number">
                <Ago at={item.updatedAt} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
