import { useState } from 'preact/hooks';
import { whoMustSign } from '../../../common/needs.ts';
import { useList } from '../api/use-query.ts';
import { useConsole } from '../state/console.ts';
import { Page, TenantFilter } from '../ui/page.tsx';
import { link } from '../state/router.ts';
import { Queue } from '../ui/queue.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { Text } from '../ui/text.tsx';
import { TimeLeft } from '../ui/time.tsx';
import { RequestCard } from './card.tsx';
import { progress } from './wording.ts';

const SCOPES = [
  [true, 'For my roles'],
  [false, 'All open'],
] as const;

export function ApprovalsPage({ id }: { id: string | undefined }) {
  const { tenant, session } = useConsole();
  const [mine, setMine] = useState(true);
  const listKey = JSON.stringify([tenant, mine]);
  const list = useList('GET /v1/approvals', { tenant, mine });
  const controls = (
    <>
      <Segmented label="Whose requests" value={mine} options={SCOPES} onChange={setMine} />
      <TenantFilter />
    </>
  );
  return (
    <Page title="Approvals" controls={controls}>
      <Queue
        listKey={listKey}
        list={list}
        sorting="Soonest to expire first"
        home={link('approvals')}
        hrefOf={(request) => link('approvals', request.id)}
        selected={id && link('approvals', id)}
        sortsAfter={(request, last) => request.expiresAt >= last.expiresAt}
        row={(request) => ({
          title: <Text exact>{request.summary}</Text>,
          detail: (
            <>
              {request.signatures.length > 0 && <strong>{progress(request, session.staff.id)} · </strong>}
              <Text exact>{request.principal.id}</Text> · <Text exact>{request.ticket.tenant}</Text> ·{' '}
              <Text exact>{whoMustSign(request)}</Text>
            </>
          ),
          aside: <TimeLeft until={request.expiresAt} />,
        })}
        empty={{
          title: mine ? 'Nothing is waiting for you' : 'Nothing is waiting',
          text: 'When an agent proposes something that needs a signature, it appears here at once.',
        }}
      >
        {id && <RequestCard id={id} />}
      </Queue>
    </Page>
  );
}
