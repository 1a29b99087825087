import { randomUUID } from 'node:crypto';
import { type Command, Option } from 'commander';
import type { Countersign, MessageAnswer } from '../../../client/api.ts';
import type { Duration } from '../../../common/duration.ts';
import { CountersignError } from '../../../common/errors.ts';
import type { TicketRef } from '../../../common/identity.ts';
import type { JsonObject } from '../../../common/json.ts';
import type { TicketSummary } from '../../../core/journal/view-types.ts';
import { TICKET_STATUSES, type TicketStatus } from '../../../common/vocabulary.ts';
import { type Columns, showAnswer, showPage, withClient } from '../client.ts';
import { commaList, duration, integer, jsonObject } from '../options.ts';
import { show, table } from '../output.ts';
import { relative } from '../render/parts.ts';
import { renderTicket } from '../render/ticket.ts';
import { listing, listOptions, signing, signingOptions, reading, writing } from '../subcommands.ts';
import type { ListFlags, CommandFlags, ReadFlags, WriteFlags } from '../subcommands.ts';
import { readText, textArgument } from '../text-argument.ts';
import { ticketArgument, ticketName } from '../ticket-name.ts';

type MessageFlags = WriteFlags & { messageId?: string; wait?: boolean };
type StartFlags = MessageFlags & { agent: string; customer: string; scopes: string[]; context?: JsonObject };
type FilterFlags = ListFlags & { status?: TicketStatus; agent?: string; customer?: string; search?: string };

const NOT_OPEN_YET =
  'No worker has opened this ticket yet, so its scopes are not known. Add the message with `tickets start`.';

const COLUMNS: Columns<TicketSummary> = {
  TICKET: ticketName,
  AGENT: ({ agent }) => agent,
  CUSTOMER: ({ customer }) => customer,
  STATUS: ({ status }) => status,
  'LAST TURN': ({ outcome }) => outcome,
  UPDATED: ({ updatedAt }) => relative(updatedAt),
};

export function addTickets(program: Command): void {
  const tickets = program.command('tickets').description('start, read and steer tickets');
  addMessages(tickets);
  addReading(tickets);
  addSteering(tickets);
}

function addMessages(tickets: Command): void {
  const messaging = (name: string, description: string) =>
    writing(tickets, name, description)
      .addArgument(ticketArgument())
      .addArgument(textArgument())
      .option('--message-id <id>', 'a repeat with the same id changes nothing')
      .option('--wait', 'wait until the ticket has settled, and print it');

  messaging('start', "open a ticket with a customer's message")
    .requiredOption('--agent <name>', 'an agent of the config')
    .requiredOption('--customer <id>', 'whom the ticket acts for')
    .requiredOption('--scopes <scopes>', 'what the customer may do, comma-separated', commaList)
    .option('--context <json>', 'trusted data for the agent', jsonObject)
    .action((ticket: TicketRef, argument: string, flags: StartFlags) =>
      withClient(async (client) => {
        const { agent, context, customer, scopes, messageId } = flags;
        const text = await readText(argument);
        const principal = { tenant: ticket.tenant, id: customer, scopes };
        const message = messageId === undefined ? text : { id: messageId, text };
        const opening = { agent, id: ticket.id, principal, context, message };
        await showReceipt(
          client,
          ticket,
          flags,
          await client.tickets.start(opening, { wait: flags.timeout }),
        );
      }),
    );

  messaging('send', "add a message from the ticket's customer").action(
    (ticket: TicketRef, argument: string, flags: MessageFlags) =>
      withClient(async (client) => {
        const message = { id: flags.messageId ?? randomUUID(), text: await readText(argument) };
        const { id, principal, status } = await client.tickets.get(ticket);
        if (status === 'queued') throw new CountersignError('conflict', NOT_OPEN_YET);
        const answer = await client.tickets.send({ id, principal, message }, { wait: flags.timeout });
        await showReceipt(client, ticket, flags, answer);
      }),
  );
}

async function showReceipt(
  client: Countersign,
  ticket: TicketRef,
  flags: MessageFlags,
  answer: MessageAnswer,
) {
  if (flags.wait && answer.result !== 'refused') show(flags, await client.tickets.wait(ticket), renderTicket);
  else showAnswer(flags, answer);
}

function addReading(tickets: Command): void {
  listing(tickets, 'list tickets, newest first')
    .addOption(new Option('--status <status>', 'only this status').choices(TICKET_STATUSES))
    .option('--agent <name>', 'only this agent')
    .option('--customer <id>', 'only this customer')
    .option('--search <prefix>', "the start of a ticket's or a customer's id")
    .action((flags: FilterFlags) =>
      withClient(async (client) => {
        const { status, agent, customer, search } = flags;
        const page = await client.tickets.list({ ...listOptions(flags), status, agent, customer, search });
        showPage(flags, page, COLUMNS, 'No tickets.');
      }),
    );

  reading(tickets, 'show', 'print the conversation, with its requests, effects and handover')
    .addArgument(ticketArgument())
    .action((ticket: TicketRef, flags: ReadFlags) =>
      withClient(async (client) => show(flags, await client.tickets.get(ticket), renderTicket)),
    );

  reading(tickets, 'wait', 'wait until nothing more happens without a person, then print the ticket')
    .addArgument(ticketArgument())
    .addOption(new Option('--status <status>', 'wait for this status instead').choices(TICKET_STATUSES))
    .option('--timeout <duration>', 'give up after this long (default: 60s)', duration)
    .action((ticket: TicketRef, flags: ReadFlags & { status?: TicketStatus; timeout?: Duration }) =>
      withClient(async (client) => {
        const until = flags.status && (({ status }: TicketSummary) => status === flags.status);
        show(flags, await client.tickets.wait(ticket, { until, timeout: flags.timeout }), renderTicket);
      }),
    );

  reading(tickets, 'events', 'print the journal; --json includes its content')
    .addArgument(ticketArgument())
    .option('--after <number>', 'only later events', integer(0))
    .action((ticket: TicketRef, flags: ReadFlags & { after?: number }) =>
      withClient(async (client) =>
        show(flags, { items: await client.tickets.events(ticket, { after: flags.after }) }, ({ items }) =>
          table(items.map(({ seq, at, type }) => [seq, new Date(at).toISOString(), type])),
        ),
      ),
    );
}

function addSteering(tickets: Command): void {
  signing(tickets, 'take-over', 'silence the agent at once')
    .addArgument(ticketArgument())
    .action((ticket: TicketRef, flags: CommandFlags) =>
      withClient(async (client) =>
        showAnswer(flags, await client.tickets.takeOver(ticket, signingOptions(flags, ticket))),
      ),
    );

  signing(tickets, 'reply', 'write to the customer yourself')
    .addArgument(ticketArgument())
    .addArgument(textArgument())
    .action((ticket: TicketRef, argument: string, flags: CommandFlags) =>
      withClient(async (client) => {
        const options = { ...signingOptions(flags, ticket), text: await readText(argument) };
        showAnswer(flags, await client.tickets.reply(ticket, options));
      }),
    );

  signing(tickets, 'hand-back', 'resume the agent after a takeover or a handover')
    .addArgument(ticketArgument())
    .option('--note <text>', 'what the model is told')
    .action((ticket: TicketRef, flags: CommandFlags & { note?: string }) =>
      withClient(async (client) => {
        const options = { ...signingOptions(flags, ticket), note: flags.note };
        showAnswer(flags, await client.tickets.handBack(ticket, options));
      }),
    );

  writing(tickets, 'cancel', 'close the ticket and void its requests')
    .addArgument(ticketArgument())
    .option('--reason <text>', 'kept in the journal')
    .action((ticket: TicketRef, flags: WriteFlags & { reason?: string }) =>
      withClient(async (client) =>
        showAnswer(flags, await client.tickets.cancel(ticket, { reason: flags.reason, wait: flags.timeout })),
      ),
    );
}
