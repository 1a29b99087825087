import { FlaskConical, Plus, Signature } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { TicketRef } from '../../../common/identity.ts';
import type { Persona } from '../../server/contract.ts';
import { randomId } from '../api/call.ts';
import { useQuery, useTicket } from '../api/use-query.ts';
import { RequestCard } from '../approvals/card.tsx';
import { Page } from '../ui/page.tsx';
import { ticketLink } from '../state/router.ts';
import { Segmented } from '../ui/segmented.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Chat } from './chat.tsx';

const newPlay = (persona: number) => ({ persona, id: `play-${randomId(4)}`, sent: 0, started: false });

// Outlives the page, so that a look at the timeline does not end the conversation.
let lastPlay = newPlay(0);

export function PlaygroundPage() {
  const query = useQuery('GET /v1/playground', {}, () => false);
  const [play, setPlay] = useState(lastPlay);
  const update = (next: typeof play) => setPlay((lastPlay = next));
  const personas = query.data?.items ?? [];
  const persona: Persona | undefined = personas[play.persona];
  const ticket = persona && { tenant: persona.principal.tenant, id: play.id };

  const controls = ticket && (
    <>
      {play.started && <a href={ticketLink(ticket)}>Timeline</a>}
      <select
        aria-label="Play as"
        value={play.persona}
        onChange={(event) => update(newPlay(event.currentTarget.selectedIndex))}
      >
        {personas.map(({ label }, index) => (
          <option key={index} value={index}>
            {label}
          </option>
        ))}
      </select>
      <button onClick={() => update(newPlay(play.persona))}>
        <Plus /> New ticket
      </button>
    </>
  );

  return (
    <Page title="Playground" controls={controls}>
      <Loaded query={query}>
        {() =>
          persona && ticket ? (
            <div class="playground" key={play.id}>
              <Chat
                persona={persona}
                ticket={ticket}
                started={play.started}
                onSending={() => update({ ...play, sent: play.sent + 1 })}
                onSent={() => lastPlay.id === play.id && update({ ...lastPlay, started: true })}
              />
              <section class="detail" aria-label="What staff see">
                {play.started ? <Requests ticket={ticket} sent={play.sent} /> : <NoRequest />}
              </section>
            </div>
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

function NoRequest() {
  return (
    <Empty icon={Signature} title="No approval yet">
      Ask for something that needs a signature. Its card appears here, as an approver would see it.
    </Empty>
  );
}

/** Moves on to the request that the person's next message raises, unless the one on show is still open. */
function Requests({ ticket, sent }: { ticket: TicketRef; sent: number }) {
  const requests = useTicket(ticket).data?.requests ?? [];
  const ids = requests.map(({ id }) => id);
  const [view, setView] = useState({ sent, wanted: 0, shown: 0 });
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
      <RequestCard id={id} />
    </>
  );
}
