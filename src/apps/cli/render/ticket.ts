import { whoMustSign } from '../../../common/needs.ts';
import { REPLY_TOOL } from '../../../common/vocabulary.ts';
import type { ConversationEntry, Ticket } from '../../../core/journal/view-types.ts';
import { handoverNote } from '../../../core/replies/handover.ts';
import { approvalCommands, commandLine } from '../hints.ts';
import { oneLine, quoted } from '../output.ts';
import { ticketName } from '../ticket-name.ts';
import { exactly, fields, paragraphs, person, relative, when, withReason } from './parts.ts';
import { endings, situation } from './situation.ts';
import { statusOf } from './records.ts';

/** Something that happened on a ticket. Its key changes when there is more to tell. */
export interface Happening {
  key: string;
  at: string;
  text: string;
}

function speaker(entry: ConversationEntry): string {
  if (entry.from === 'customer') return 'customer';
  const name = entry.by ? person(entry.by) : entry.notice ? 'automatic notice' : entry.from;
  const delivery = entry.delivery !== 'sent' && `delivery ${entry.delivery}`;
  return oneLine(
    [name, delivery, entry.withheld && 'written for an earlier customer'].filter(Boolean).join(', '),
  );
}

function attachmentsOf(entry: ConversationEntry): string[] {
  return (entry.from === 'customer' ? (entry.attachments ?? []) : []).map(
    ({ id, name, type, bytes }) => `  Attachment ${id}: ${exactly(name)}, ${type}, ${bytes} bytes`,
  );
}

const commands = (lines: string[]) => lines.map((line) => `\n    ${line}`).join('');

const stoppedCalls = ({ turns }: Ticket): Happening[] =>
  turns.flatMap((turn) =>
    turn.stoppedCalls.map(({ tool, code }, index) => ({
      key: `call ${turn.id} ${tool} ${code} ${index}`,
      at: turn.startedAt,
      text: oneLine(`call stopped: ${withReason(tool, code)}`),
    })),
  );

/** The ticket's story, oldest first. */
export function happenings(ticket: Ticket): Happening[] {
  const { conversation, requests, effects, drafts, handover } = ticket;
  const all: Happening[] = [
    ...requests.map((request) => {
      const isOpen = request.status === 'open';
      const waiting = `needs ${whoMustSign(request)}, expires ${relative(request.expiresAt)}`;
      const signers = request.signatures.map(({ by }) => person(by)).join(' and ');
      const approved = request.status === 'granted' || request.status === 'used';
      const soFar = signers && `, signed so far by ${signers}`;
      const state = isOpen ? waiting + soFar : approved ? `approved by ${signers}` : request.status;
      const proposer = request.proposedBy ? `, proposed by ${person(request.proposedBy)}` : '';
      const line = oneLine(`request ${state}: ${request.summary}${proposer}`);
      return {
        key: `request ${request.id} ${approved ? 'approved' : request.status}`,
        at: request.signatures.at(-1)?.at ?? request.openedAt,
        text: isOpen ? `${line}\n  To approve it:${commands(approvalCommands(request))}` : line,
      };
    }),
    ...effects
      .filter(({ tool, status, delayed }) => tool !== REPLY_TOOL && (status !== 'sending' || delayed))
      .map((effect) => ({
        key: `effect ${effect.id} ${effect.status}`,
        at: effect.updatedAt,
        text: oneLine(`effect ${statusOf(effect)}: ${effect.summary}`),
      })),
    ...drafts
      .filter(({ status }) => status === 'open')
      .map(({ id, reason, text, createdAt }) => ({
        key: `draft ${id}`,
        at: createdAt,
        text: `${oneLine(withReason('draft', reason))}:\n${quoted(text)}\n  To send it:${commands([commandLine('drafts', 'send', id)])}`,
      })),
    ...conversation.map((entry) => ({
      key: `${entry.from} ${entry.id}`,
      at: entry.at,
      text: [`${speaker(entry)}:`, entry.text && quoted(entry.text), ...attachmentsOf(entry)]
        .filter(Boolean)
        .join('\n'),
    })),
    ...stoppedCalls(ticket),
    ...ticket.notes.map(({ by, text, at }, index) => ({
      key: `note ${index}`,
      at,
      text: `${oneLine(`private note by ${person(by)}`)}:\n${quoted(text)}`,
    })),
    ...endings(ticket),
  ];
  if (handover && ticket.status !== 'closed') {
    const text = `handed to people:\n${quoted(handoverNote(handover))}`;
    all.push({ key: `handover ${handover.at}`, at: handover.at, text });
  }
  return all.sort((a, b) => a.at.localeCompare(b.at));
}

export function renderTicket(ticket: Ticket): string {
  return paragraphs(
    fields({
      Ticket: ticketName(ticket),
      Status: withReason(ticket.status, ticket.erased ? 'erased' : undefined),
      'Last turn': ticket.outcome && withReason(ticket.outcome, ticket.reason),
      Agent: ticket.agent,
      Customer: ticket.customer,
      Scopes: ticket.principal.scopes.join(', '),
      Locale: ticket.locale,
      'Assigned to': ticket.assignee,
      'Taken over by': ticket.takenOverBy && person(ticket.takenOverBy),
      Tokens: ticket.tokens || undefined,
      Opened: when(ticket.createdAt),
      'Last event': ticket.seq || undefined,
    }),
    situation(ticket),
    ...happenings(ticket).map(({ text }) => text),
  );
}
