import type { Ticket } from '../../../core/journal/view-types.ts';
import { call } from '../api/call.ts';
import { ticketLink } from '../state/router.ts';
import { CommandButton } from '../ui/command-button.tsx';

export function TicketCommands({ ticket }: { ticket: Ticket }) {
  const params = { tenant: ticket.tenant, id: ticket.id };
  const inactive = ticket.erased || ticket.status === 'closed' || ticket.status === 'queued';
  return (
    <div class="buttons">
      <CommandButton
        name="Take over"
        title="Take over this ticket?"
        disabled={inactive || ticket.takenOverBy !== undefined}
        send={() => call('POST /v1/tickets/:tenant/:id/take-over', { params, body: {} })}
        done="You have the ticket."
      >
        <p class="muted">
          The agent falls silent at once. An effect that is already in flight is seen through.
        </p>
      </CommandButton>
      <CommandButton
        name="Hand back"
        title="Hand back to the agent"
        disabled={inactive || ticket.status !== 'with_people'}
        send={(field) =>
          call('POST /v1/tickets/:tenant/:id/hand-back', {
            params,
            body: { note: field('note').trim() || undefined },
          })
        }
        done="The agent has the ticket again."
      >
        <label>
          <span>
            Note <small>optional; the model reads it</small>
          </span>
          <textarea name="note" data-keep={`hand-back ${ticketLink(ticket)}`} rows={3} />
        </label>
      </CommandButton>
      <CommandButton
        name="Reply"
        title="Reply to the customer"
        confirm="Send"
        look="primary"
        disabled={inactive}
        send={(field) =>
          call('POST /v1/tickets/:tenant/:id/replies', { params, body: { text: field('text') } })
        }
        done="The reply was sent."
      >
        <label>
          Message
          <textarea name="text" data-keep={`reply ${ticketLink(ticket)}`} rows={6} required />
        </label>
      </CommandButton>
    </div>
  );
}
