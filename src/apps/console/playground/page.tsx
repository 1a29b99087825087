import { FlaskConical, Plus, Signature } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { TicketRef } from '../../../common/identity.ts';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { Persona } from '../../server/contract.ts';
import { useQuery, useTicket } from '../api/use-query.ts';
import { RequestCard } from '../approvals/card.tsx';
import { DraftSheet } from '../attention/draft.tsx';
import { Page } from '../ui/page.tsx';
import { ticketLink } from '../state/router.ts';
import { Segmented } from '../ui/segmented.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Chat } from './chat.tsx';
import { type ChangePlay, newPlay, type Play, usePlay } from './play.ts';

export function PlaygroundPage() {
  const query = useQuery('GET /v1/playground', {}, () => false);
  const [play, changePlay] = usePlay();
  const startOver = (persona: number) => changePlay(() => newPlay(persona));
  const personas = query.data?.items ?? [];
  const persona: Persona | undefined = personas[play.persona] ?? personas[0];
  const ticket = persona && { tenant: persona.principal.tenant, id: play.id };

  const controls = ticket && (
    <>
      {play.sent > 0 && <a href={ticketLink(ticket)}>Timeline</a>}
      <select
        aria-label="Play as"
        value={play.persona}
        onChange={(event) => startOver(event.currentTarget.selectedIndex)}
      >
        {personas.map(({ label }, index) => (
          <option key={index} value={index}>
            {label}
          </option>
        ))}
      </select>
      <button onClick={() => startOver(play.persona)}>
        <Plus /> New ticket
      </button>
    </>
  );

  return (
    <Page title="Playground" controls={controls}>
      <Loaded query={query}>
        {() =>
          persona && ticket ? (
            <Conversation
              key={play.id}
              persona={persona}
              ticket={ticket}
              play={play}
              changePlay={changePlay}
            />
          ) : (
            <Empty icon={FlaskConical} title="Nobody to play">
              This config offers the playground no customer.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Conversation(props: { persona: Persona; ticket: TicketRef; play: Play; changePlay: ChangePlay }) {
  const { ticket, play } = props;
  const loaded = useTicket(ticket, play.sent > 0).data;
  const draft = loaded?.drafts.find(({ status }) => status === 'open');
  return (
    <div class="playground">
      <Chat {...props} isHeld={draft !== undefined} />
      <section class="detail" aria-label="What staff see">
        {draft ? (
          <DraftSheet key={draft.id} ticket={ticket} id={draft.id} />
        ) : loaded ? (
          <Requests requests={loaded.requests} sent={play.sent} />
        ) : (
          <NoRequest />
        )}
      </section>
    </div>
  );
}

function NoRequest() {
  return (
    <Empty icon={Signature} title="No approval yet">
      Ask for something that needs a signature. Its card appears here, as an approver would see it.
    </Empty>
  );
}

/** Moves on to the request that the person's next message raises, unless the one on show is still open. */
function Requests({ requests, sent }: { requests: ApprovalRequest[]; sent: number }) {
  const ids = requests.map(({ id }) => id);
  const [view, setView] = useState(() => {
    const open = requests.findIndex(({ status }) => status === 'open');
    const first = open === -1 ? Math.max(ids.length - 1, 0) : open;
    return { sent, wanted: first, shown: first };
  });
  const undecided = requests[view.shown]?.status === 'open';
  if (view.sent !== sent) setView({ sent, wanted: undecided ? view.shown : ids.length, shown: view.shown });
  else if (view.wanted < ids.length && view.shown !== view.wanted) setView({ ...view, shown: view.wanted });
  const id = ids[view.shown];
  if (!id) return <NoRequest />;
  return (
    <>
      {ids.length > 1 && (
        <Segmented
          label="Requests"
          value={view.shown}
          options={ids.map((_id, index) => [index, `Request ${index + 1}`] as const)}
          onChange={(index) => setView({ sent, wanted: index, shown: index })}
        />
      )}
      <RequestCard key={id} id={id} />
    </>
  );
}
