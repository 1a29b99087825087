import { useEffect } from 'preact/hooks';
import type { Ticket } from '../../../core/journal/view-types.ts';
import { explain } from '../api/answers.ts';
import { call } from '../api/call.ts';
import { useConsole } from '../state/console.ts';
import { link } from '../state/router.ts';
import { Notice } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { dependencyName, RESOLUTIONS } from '../words/statuses.ts';
import { isUnused } from './commands.tsx';

/** Long enough that stepping past a ticket does not count as reading it. */
const READING_MS = 2000;

function endingOf({ resolution, closing }: Ticket): string | undefined {
  if (closing)
    return `Closed by ${closing.by?.id ?? 'your backend'}${closing.reason ? `: ${closing.reason}` : '.'}`;
  return (
    resolution &&
    (resolution.by ? `Resolved by ${resolution.by.id}.` : `Resolved. ${RESOLUTIONS[resolution.how]}`)
  );
}

/** What a person should know about a ticket before they act on it. */
export function Alerts({ ticket }: { ticket: Ticket }) {
  const ending = endingOf(ticket);
  const { rating, waitingOn } = ticket;
  return (
    <div class="alerts">
      <Unread ticket={ticket} />
      {ending && (
        <Notice tone="neutral">
          <Text>{ending}</Text>
        </Notice>
      )}
      {rating && (
        <Notice tone="neutral">
          The customer rated it {rating.score} of 5. {rating.comment && <Text>{rating.comment}</Text>}
        </Notice>
      )}
      {waitingOn && (
        <Notice tone="warn">It is waiting for {dependencyName(waitingOn)}, and goes on by itself.</Notice>
      )}
      {ticket.drafts
        .filter(({ status }) => status === 'open')
        .map(({ id }) => (
          <Notice key={id} tone="warn">
            A reply is held.{' '}
            <a href={link('attention', 'drafts', ticket.tenant, ticket.id, id)}>Review the draft</a>
          </Notice>
        ))}
    </div>
  );
}

/** Reading lets waiting actions go, and the message may be "never mind". So where one waits, only a click marks it. */
function Unread({ ticket }: { ticket: Ticket }) {
  const { toast } = useConsole();
  const { tenant, id, seq, unread, actions } = ticket;
  const hasWaiting = actions.some((action) => isUnused(action) || action.heldBy);
  const isHolding =
    ticket.status === 'with_people' && actions.some(({ heldBy }) => heldBy === 'unread_message');
  const markRead = () =>
    call('POST /v1/tickets/:tenant/:id/read', { params: { tenant, id }, body: { seen: seq } });

  useEffect(() => {
    if (unread === 0 || hasWaiting) return undefined;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      // If this fails the mark stays, which misleads nobody.
      markRead().catch(() => {});
    }, READING_MS);
    return () => clearInterval(timer);
  }, [unread, hasWaiting, seq]);

  if (!isHolding && !(hasWaiting && unread > 0)) return null;
  return (
    <Notice tone="warn">
      <p>
        The customer has written since an action was proposed. If they no longer want it, reject or revoke it
        first: a reply, or marking the message as read, lets a signed action go.
      </p>
      <button
        class="small"
        onClick={() => markRead().catch((error) => toast(explain(error), { stays: true }))}
      >
        Mark as read
      </button>
    </Notice>
  );
}
