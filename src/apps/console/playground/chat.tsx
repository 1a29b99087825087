import { Paperclip, SendHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TicketRef } from '../../../common/identity.ts';
import type { CustomerView, Persona } from '../../server/contract.ts';
import { explain } from '../api/answers.ts';
import { call, hasCode, randomId } from '../api/call.ts';
import { oneTicket, slowly, useQuery } from '../api/use-query.ts';
import { useConsole } from '../state/console.ts';
import { Attachments } from '../ui/attachments.tsx';
import { CommandButton } from '../ui/command-button.tsx';
import { Loaded, Notice } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { upload } from './files.ts';
import type { ChangePlay, Play } from './play.ts';

const PROGRESS: Record<CustomerView['status'], string> = {
  queued: 'Waiting for a worker…',
  working: 'The agent is working…',
  waiting_for_approver: 'Waiting for a signature',
  waiting_for_customer: '',
  paused: 'The agent is paused',
  waiting_for_staff: 'Waiting for staff',
  waiting_for_provider: 'Waiting for a provider',
  resolved: 'This ticket is resolved. Write to open it again',
  with_people: 'This ticket is with people now',
  closed: 'This ticket is closed',
};

interface Props {
  persona: Persona;
  ticket: TicketRef;
  play: Play;
  changePlay: ChangePlay;
  /** What waits for staff is a held reply, and no signature. */
  isHeld: boolean;
}

export function Chat({ persona, ticket, play, changePlay, isHeld }: Props) {
  const { agent, principal, context, suggestions = [] } = persona;
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const [files, setFiles] = useState<File[]>([]);
  const picker = useRef<HTMLInputElement>(null);

  async function send(text: string) {
    if (busy || (!text.trim() && files.length === 0)) return;
    setBusy(true);
    setError(undefined);
    const message = play.unanswered.find((each) => each.text === text) ?? { id: randomId(), text };
    const others = ({ unanswered }: Play) => unanswered.filter(({ id }) => id !== message.id);
    changePlay((now) => ({ sent: now.sent + 1, unanswered: [...others(now), message] }));
    try {
      const attachments = await Promise.all(files.map(upload));
      await call('POST /v1/playground/messages', {
        body: {
          agent,
          principal,
          context,
          id: ticket.id,
          message: { ...message, ...(attachments.length > 0 && { attachments }) },
        },
      });
      setFiles([]);
      changePlay((now) => ({ typed: now.typed === text ? '' : now.typed, unanswered: others(now) }));
    } catch (thrown) {
      setError(explain(thrown));
    }
    setBusy(false);
  }

  const invitation = <p class="chat-log muted">Write to the {agent} agent to open a ticket.</p>;
  return (
    <section class="chat" aria-label="What the customer sees">
      <div class="queue-head">
        <span>
          You are <Text exact>{principal.id}</Text>, a customer of <Text exact>{principal.tenant}</Text>
        </span>
      </div>
      <StandIn agent={agent} />
      {play.sent > 0 ? <Transcript ticket={ticket} isHeld={isHeld} invitation={invitation} /> : invitation}
      <div class="suggestions">
        {suggestions.map((text) => (
          <button key={text} class="small" onClick={() => send(text)}>
            {text}
          </button>
        ))}
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      {files.length > 0 && (
        <p class="chat-files">
          <Text exact>{files.map(({ name }) => name).join(', ')}</Text>{' '}
          <button class="small" onClick={() => setFiles([])}>
            Remove
          </button>
        </p>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void send(play.typed);
        }}
      >
        <input
          ref={picker}
          type="file"
          hidden
          multiple
          accept="image/jpeg,image/png,image/gif,image/webp,application/pdf"
          onChange={({ currentTarget }) => {
            setFiles([...files, ...(currentTarget.files ?? [])]);
            currentTarget.value = '';
          }}
        />
        <button type="button" aria-label="Attach a photo or a PDF" onClick={() => picker.current?.click()}>
          <Paperclip />
        </button>
        <input
          aria-label="Message"
          placeholder="Write as the customer"
          autocomplete="off"
          value={play.typed}
          onInput={(event) => changePlay(() => ({ typed: event.currentTarget.value }))}
        />
        <button class="primary" aria-label="Send" aria-disabled={busy}>
          <SendHorizontal />
        </button>
      </form>
    </section>
  );
}

function StandIn({ agent }: { agent: string }) {
  const model = useQuery('GET /v1/agents', {}, slowly).data?.items.find(({ name }) => name === agent)?.model;
  if (!model || !/stand-in|scripted/i.test(model)) return null;
  return (
    <p class="stand-in">A stand-in answers here, and no language model. It knows only a few requests.</p>
  );
}

function Transcript({
  ticket,
  isHeld,
  invitation,
}: {
  ticket: TicketRef;
  isHeld: boolean;
  invitation: VNode;
}) {
  const query = useQuery('GET /v1/tickets/:tenant/:id/conversation', { params: ticket }, oneTicket(ticket));
  const log = useRef<HTMLDivElement>(null);
  const length =
    query.data &&
    query.data.messages.length + query.data.confirmations.length + Number(query.data.asksForRating);
  useLayoutEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [length]);
  if (hasCode(query.error, 'not_found')) return invitation;
  return (
    <div class="chat-log" ref={log} role="log" aria-label="Messages" tabIndex={0}>
      <Loaded query={query}>
        {({ messages, confirmations, customer, status, asksForRating, rating }) => (
          <>
            {messages.map(({ from, id, text, attachments }) => (
              <div key={`${from} ${id}`} class={`bubble from-${from}`}>
                <span class="visually-hidden">{from}: </span>
                <Text>{text}</Text>
                <Attachments ticket={ticket} attachments={attachments} />
              </div>
            ))}
            {confirmations.map((confirmation) => (
              <Confirmation key={confirmation.id} confirmation={confirmation} customer={customer} />
            ))}
            <p class="muted">{isHeld ? 'A reply is held until staff have reviewed it' : PROGRESS[status]}</p>
            {asksForRating ? (
              <Rating ticket={ticket} />
            ) : (
              rating && <p class="muted">You rated it {rating.score} of 5.</p>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}

function Rating({ ticket }: { ticket: TicketRef }) {
  const { toast } = useConsole();
  const rate = (score: number) =>
    call('POST /v1/playground/tickets/:tenant/:id/rating', { params: ticket, body: { score } }).catch(
      (error) => toast(explain(error), { stays: true }),
    );
  return (
    <div class="buttons" role="group" aria-label="Rate this conversation">
      {[1, 2, 3, 4, 5].map((score) => (
        <button key={score} aria-label={`Rate ${score} of 5`} onClick={() => rate(score)}>
          {score}
        </button>
      ))}
    </div>
  );
}

function Confirmation(props: { confirmation: CustomerView['confirmations'][number]; customer: string }) {
  const { id, ...shown } = props.confirmation;
  const answer = (verdict: 'approve' | 'reject') => () =>
    call('POST /v1/playground/confirmations/:id', {
      params: { id },
      body: { ...shown, customer: props.customer, verdict },
    });
  const subject = (
    <p class="subject">
      <Text exact>{shown.summary}</Text>
    </p>
  );
  return (
    <div class="confirmation">
      {subject}
      <div class="buttons">
        <CommandButton
          name="Decline"
          title="Decline as the customer?"
          send={answer('reject')}
          done="Declined."
        >
          {subject}
        </CommandButton>
        <CommandButton
          name="Confirm"
          title="Confirm as the customer?"
          look="primary"
          send={answer('approve')}
          done="Confirmed."
        >
          {subject}
        </CommandButton>
      </div>
    </div>
  );
}
