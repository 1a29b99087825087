import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Timeline } from '../../server/contract.ts';
import { explain, explainRefusal } from '../api/answers.ts';
import { call, isUnanswered } from '../api/call.ts';
import { useConsole } from '../state/console.ts';
import { Segmented } from '../ui/segmented.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { Notice } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { answerTo, type Kind, newsSince, type Unsent, useUnsent } from './unsent.ts';

const KINDS = [
  ['reply', 'Reply'],
  ['note', 'Private note'],
] as const;

const BOXES = {
  reply: { label: 'Reply to the customer', send: 'Send reply' },
  note: { label: 'Note that only staff see', send: 'Add note' },
};

/** Writes a reply or a note. A reply cannot go while something that came during the typing is unread. */
export function Composer({ timeline: { ticket, events } }: { timeline: Timeline }) {
  const { session, toast } = useConsole();
  const me = session.staff.id;
  const params = { tenant: ticket.tenant, id: ticket.id };
  const [unsent, change] = useUnsent(me, params);
  const [chosen, choose] = useState<Kind>(unsent.note && !unsent.reply ? 'note' : 'reply');
  const [isSending, setSending] = useState(false);
  const [error, setError] = useState<string>();
  const box = useRef<HTMLTextAreaElement>(null);
  const hasClaimed = useRef(false);

  const kind = ticket.status === 'closed' ? 'note' : chosen;
  const { underWay } = unsent;
  const isWaiting = isSending || underWay?.isQueued === true;
  const news = kind === 'reply' && unsent.reply ? newsSince(events, unsent.seen, me) : [];

  const write = (next: Kind) => () => {
    choose(next);
    box.current?.focus();
  };
  useShortcuts({ r: write('reply'), n: write('note') });

  const counted = (sent: NonNullable<Unsent['underWay']>) =>
    change((now) => ({ underWay: undefined, ...(now[sent.kind] === sent.text && { [sent.kind]: '' }) }));

  const answer = underWay && !isSending ? answerTo(events, underWay, me) : undefined;
  useLayoutEffect(() => {
    if (!underWay || !answer) return;
    if (answer.result === 'accepted') {
      counted(underWay);
      const wasEdited = unsent[underWay.kind] !== underWay.text;
      setError(
        wasEdited
          ? `Your earlier ${underWay.kind} did arrive. What is in the box has not been sent.`
          : undefined,
      );
    } else {
      change(() => ({ underWay: undefined }));
      setError(`Your ${underWay.kind} did not count. ${explainRefusal(answer) ?? ''}`);
    }
  }, [answer?.seq]);

  function type(text: string) {
    change((now) => ({ [kind]: text, ...(kind === 'reply' && !now.reply && { seen: ticket.seq }) }));
    // Colleagues then see that somebody is answering. It is a courtesy: `seen` is what stops a second reply.
    if (kind !== 'reply' || ticket.status !== 'with_people' || ticket.assignee || hasClaimed.current) return;
    hasClaimed.current = true;
    call('POST /v1/tickets/:tenant/:id/assign', { params, body: { assignee: me } }).catch(() => {});
  }

  async function send() {
    const text = unsent[kind];
    if (isWaiting || !text.trim() || news.length > 0) return;
    const sent = { kind, text, afterSeq: ticket.seq, isQueued: false };
    change(() => ({ underWay: sent }));
    setSending(true);
    setError(undefined);
    try {
      const { result, reason } = await (kind === 'reply'
        ? call('POST /v1/tickets/:tenant/:id/replies', { params, body: { text, seen: unsent.seen } })
        : call('POST /v1/tickets/:tenant/:id/notes', { params, body: { text } }));
      if (result === 'queued') change(() => ({ underWay: { ...sent, isQueued: true } }));
      else counted(sent);
      if (reason === 'unread_message')
        toast(`Your reply on ${ticket.id} was sent, but the customer had just written again.`, {
          stays: true,
        });
    } catch (thrown) {
      if (!isUnanswered(thrown)) change(() => ({ underWay: undefined }));
      const failure = isUnanswered(thrown)
        ? explain(thrown)
        : `Your ${kind} was not sent. ${explain(thrown)}`;
      if (box.current) setError(failure);
      else toast(`Ticket ${ticket.id}: ${failure} Your text is kept there.`, { stays: true });
    }
    setSending(false);
  }

  if (ticket.erased || ticket.status === 'queued') return null;
  return (
    <form
      class={`composer ${kind}`}
      aria-label="Write"
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      {news.length > 0 && <News news={news} onRead={() => change(() => ({ seen: ticket.seq }))} />}
      {error && <Notice tone="bad">{error}</Notice>}
      {underWay?.isQueued && (
        <Notice tone="info">
          Your {underWay.kind} is queued, and will be judged as soon as a worker runs.
        </Notice>
      )}
      <textarea
        ref={box}
        rows={3}
        aria-label={BOXES[kind].label}
        placeholder={BOXES[kind].label}
        value={unsent[kind]}
        readOnly={isWaiting && underWay?.kind === kind}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === 'Escape') event.currentTarget.blur();
          if (event.key === 'Enter' && (event.ctrlKey || event.metaKey))
            event.currentTarget.form?.requestSubmit();
        }}
      />
      <div class="composer-foot">
        {ticket.status !== 'closed' && (
          <Segmented label="Kind of message" value={kind} options={KINDS} onChange={choose} />
        )}
        <p class="warning" role="status">
          {ticket.assignee && ticket.assignee !== me && (
            <Text exact>{`${ticket.assignee} has this ticket.`}</Text>
          )}
        </p>
        <button class="primary" disabled={news.length > 0 || !unsent[kind].trim()} aria-disabled={isWaiting}>
          {isSending ? 'Sending…' : BOXES[kind].send}
        </button>
      </div>
    </form>
  );
}

function News({ news, onRead }: { news: ReturnType<typeof newsSince>; onRead: () => void }) {
  return (
    <div role="alert" class="news">
      <Notice tone="warn">
        {news.map((event) => (
          <p key={event.seq}>
            <strong>
              <Text exact>
                {event.type === 'message_received'
                  ? 'The customer wrote'
                  : `${event.by?.id ?? 'The agent'} replied`}
              </Text>{' '}
              while you were typing:
            </strong>{' '}
            <Text>{event.body.text}</Text>
          </p>
        ))}
        <button type="button" class="small" onClick={onRead}>
          I have read this
        </button>
      </Notice>
    </div>
  );
}
