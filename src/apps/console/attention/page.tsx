import { useList } from '../api/use-query.ts';
import { useConsole } from '../state/console.ts';
import { Page, TenantFilter } from '../ui/page.tsx';
import { link } from '../state/router.ts';
import { compact } from '../ui/format.ts';
import { Queue } from '../ui/queue.tsx';
import { Text } from '../ui/text.tsx';
import { Ago } from '../ui/time.tsx';
import { DraftSheet } from './draft.tsx';
import { EffectSheet } from './effect.tsx';

const TABS = [
  { id: 'effects', name: 'Effects in doubt', List: Effects },
  { id: 'drafts', name: 'Drafts', List: Drafts },
] as const;

export function AttentionPage({ path: [kind, ...item] }: { path: string[] }) {
  const { counts } = useConsole();
  const current = TABS.find(({ id }) => id === kind) ?? TABS[0];
  const controls = (
    <>
      <nav class="segmented" aria-label="Queues">
        {TABS.map(({ id, name }) => (
          <a key={id} href={link('attention', id)} aria-current={id === current.id ? 'page' : undefined}>
            {name} <span class="count">{compact(counts?.[id] ?? 0)}</span>
          </a>
        ))}
      </nav>
      <TenantFilter />
    </>
  );
  return (
    <Page title="Needs attention" controls={controls}>
      <current.List item={item} />
    </Page>
  );
}

const Names = ({ of }: { of: string[] }) => <Text exact>{of.join(' · ')}</Text>;

function Effects({ item: [id] }: { item: string[] }) {
  const { tenant } = useConsole();
  const list = useList('GET /v1/effects', { tenant, needsAttention: true });
  return (
    <Queue
      listKey={tenant}
      list={list}
      sorting="Oldest first"
      home={link('attention', 'effects')}
      hrefOf={(effect) => link('attention', 'effects', effect.id)}
      selected={id && link('attention', 'effects', id)}
      sortsAfter={(effect, last) => effect.createdAt >= last.createdAt}
      row={({ summary, customer, ticket, contradicted, status, createdAt }) => ({
        title: <Text exact>{summary}</Text>,
        detail: (
          <Names
            of={[
              customer,
              ticket.tenant,
              contradicted ? 'contradicted' : status === 'unknown' ? status : 'delayed',
            ]}
          />
        ),
        aside: <Ago at={createdAt} />,
      })}
      empty={{
        title: 'Every effect is accounted for',
        text: 'If a send ends in doubt and recovery cannot settle it, it waits here for a person.',
      }}
    >
      {id && <EffectSheet id={id} />}
    </Queue>
  );
}

function Drafts({ item: [itsTenant, ticketId, id] }: { item: string[] }) {
  const { tenant } = useConsole();
  const list = useList('GET /v1/drafts', { tenant });
  const open = itsTenant && ticketId && id ? { ticket: { tenant: itsTenant, id: ticketId }, id } : undefined;
  const hrefOf = (draft: NonNullable<typeof open>) =>
    link('attention', 'drafts', draft.ticket.tenant, draft.ticket.id, draft.id);
  return (
    <Queue
      listKey={tenant}
      list={list}
      sorting="Oldest first"
      home={link('attention', 'drafts')}
      hrefOf={hrefOf}
      selected={open && hrefOf(open)}
      sortsAfter={(draft, last) => draft.createdAt >= last.createdAt}
      row={({ text, ticket, createdAt }) => ({
        title: <Text>{text}</Text>,
        detail: <Names of={[ticket.id, ticket.tenant]} />,
        aside: <Ago at={createdAt} />,
      })}
      empty={{
        title: 'No draft is waiting',
        text: 'A reply that the records do not support is held here until someone sends or drops it.',
      }}
    >
      {open && <DraftSheet {...open} />}
    </Queue>
  );
}
