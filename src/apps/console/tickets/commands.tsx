import { plural } from '../../../common/text.ts';
import type { Ticket } from '../../../core/journal/view-types.ts';
import type { Timeline } from '../../server/contract.ts';
import { call } from '../api/call.ts';
import { useConsole } from '../state/console.ts';
import { ticketLink } from '../state/router.ts';
import { CommandButton } from '../ui/command-button.tsx';
import { Notice } from '../ui/states.tsx';
import { RunAction } from './run-action.tsx';

export const isUnused = ({ status }: Ticket['actions'][number]) =>
  status === 'checking' || status === 'requested' || status === 'granted';

function afterHandBack({ unanswered, drafts, actions }: Ticket): string {
  const hasDraft = drafts.some(({ status }) => status === 'open');
  const next =
    unanswered === 0
      ? 'The agent will say nothing until the customer writes again.'
      : hasDraft
        ? 'A held reply still waits for somebody to send or drop it.'
        : `The agent will at once answer the customer's ${plural(unanswered, 'unanswered message')}.`;
  const waiting = actions.filter(({ heldBy }) => heldBy === 'error' || heldBy === 'unread_message').length;
  return waiting > 0
    ? `${next} ${plural(waiting, 'held action')} will be checked again, and may then be sent.`
    : next;
}

export function TicketCommands({ timeline }: { timeline: Timeline }) {
  const { ticket } = timeline;
  const me = useConsole().session.staff.id;
  const params = { tenant: ticket.tenant, id: ticket.id };
  const inactive = ticket.erased || ticket.status === 'closed' || ticket.status === 'queued';
  const isWithPeople = ticket.status === 'with_people';
  const waiting = ticket.actions.filter(isUnused).length;
  return (
    <div class="buttons">
      <CommandButton
        name="Assign"
        title="Assign this ticket"
        disabled={inactive}
        send={(field) =>
          call('POST /v1/tickets/:tenant/:id/assign', {
            params,
            body: { assignee: field('assignee').trim() || null },
          })
        }
        done="The assignment is changed."
      >
        <label>
          <span>
            To <small>the id that they sign in with; empty for nobody</small>
          </span>
          <input name="assignee" defaultValue={ticket.assignee === me ? '' : me} autocomplete="off" />
        </label>
      </CommandButton>
      <RunAction timeline={timeline} disabled={inactive} />
      <CommandButton
        name="Take over"
        title="Take over this ticket?"
        hidden={isWithPeople}
        disabled={inactive}
        send={() => call('POST /v1/tickets/:tenant/:id/take-over', { params, body: {} })}
        done="The agent is silent, and the ticket is in the inbox."
      >
        <p class="muted">
          The agent falls silent at once. An effect that is already in flight is seen through.
        </p>
      </CommandButton>
      <CommandButton
        name="Hand back"
        title="Hand back to the agent"
        hidden={!isWithPeople}
        send={(field) =>
          call('POST /v1/tickets/:tenant/:id/hand-back', {
            params,
            body: { note: field('note').trim() || undefined },
          })
        }
        done="The agent has the ticket again."
      >
        <Notice tone="info">{afterHandBack(ticket)}</Notice>
        <label>
          <span>
            Note <small>optional; the model reads it</small>
          </span>
          <textarea name="note" data-keep={`hand-back ${ticketLink(ticket)}`} rows={3} />
        </label>
      </CommandButton>
      <CommandButton
        name="Close"
        title="Close this ticket for good?"
        confirm="Close for good"
        look="danger"
        disabled={inactive}
        send={(field) =>
          call('POST /v1/tickets/:tenant/:id/cancel', {
            params,
            body: { reason: field('reason').trim() || undefined },
          })
        }
        done="The ticket is closed."
      >
        <p class="muted">It will take no more messages. To let the customer come back, resolve it instead.</p>
        {ticket.unanswered > 0 && (
          <Notice tone="warn">{plural(ticket.unanswered, 'message')} will stay unanswered.</Notice>
        )}
        {waiting > 0 && <Notice tone="warn">{plural(waiting, 'waiting action')} will be called off.</Notice>}
        <label>
          <span>
            Reason <small>optional</small>
          </span>
          <input name="reason" data-keep={`close ${ticketLink(ticket)}`} autocomplete="off" />
        </label>
      </CommandButton>
      <CommandButton
        name="Resolve"
        title="Resolve this ticket?"
        look="primary"
        disabled={inactive || ticket.status === 'resolved'}
        send={() => call('POST /v1/tickets/:tenant/:id/resolve', { params, body: {} })}
        done={({ reason }) =>
          reason ? 'It will be resolved once the last reply has been delivered.' : 'The ticket is resolved.'
        }
      >
        <p class="muted">It opens again if the customer writes.</p>
      </CommandButton>
    </div>
  );
}
