import { createHash, randomUUID } from 'node:crypto';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import type { Countersign, MessageAnswer, NewAttachment, TicketFilter } from '../../../client/api.ts';
import { BOUNDS } from '../../../common/bounds.ts';
import { deriveId } from '../../../common/hash.ts';
import type { Duration } from '../../../common/duration.ts';
import { CountersignError, messageOf } from '../../../common/errors.ts';
import type { TicketRef } from '../../../common/identity.ts';
import type { JsonObject } from '../../../common/json.ts';
import { commaList } from '../../../common/text.ts';
import type { TicketSummary } from '../../../core/journal/view-types.ts';
import { TICKET_STATUSES, type TicketStatus } from '../../../common/vocabulary.ts';
import { showAnswer, showPage, withClient } from '../client.ts';
import { duration, integer, jsonObject } from '../options.ts';
import { type Columns, note, show } from '../output.ts';
import { renderEvents } from '../render/events.ts';
import { relative } from '../render/parts.ts';
import { renderTicket } from '../render/ticket.ts';
import { listing, listOptions, reading, writing } from '../subcommands.ts';
import type { ListFlags, ReadFlags, WriteFlags } from '../subcommands.ts';
import { readText, textArgument } from '../text-argument.ts';
import { ticketArgument, ticketName } from '../ticket-name.ts';
import { addBackendCommands } from './tickets-backend.ts';
import { addStaffCommands } from './tickets-staff.ts';

type MessageFlags = WriteFlags & { messageId?: string; wait?: boolean; attach?: string[] };
type StartFlags = MessageFlags & {
  agent: string;
  customer: string;
  scopes: string[];
  context?: JsonObject;
  locale?: string;
};
type FilterFlags = ListFlags &
  Pick<TicketFilter, 'status' | 'agent' | 'customer' | 'search' | 'handedOverFor' | 'delayed'> & {
    assignee?: string;
    unassigned?: boolean;
  };

const NOT_OPEN_YET =
  'No worker has opened this ticket yet, so its scopes are not known. Add the message with `tickets start`.';

const COLUMNS: Columns<TicketSummary> = {
  TICKET: ticketName,
  AGENT: ({ agent }) => agent,
  CUSTOMER: ({ customer }) => customer,
  STATUS: ({ status }) => status,
  'LAST TURN': ({ outcome }) => outcome,
  ASSIGNEE: ({ assignee }) => assignee,
  UPDATED: ({ updatedAt }) => relative(updatedAt),
};

export function addTickets(program: Command): void {
  const tickets = program.command('tickets').description('start, read and steer tickets');
  addMessages(tickets);
  addReading(tickets);
  addStaffCommands(tickets);
  addBackendCommands(tickets);
}

function addMessages(tickets: Command): void {
  const messaging = (name: string, description: string) =>
    writing(tickets, name, description)
      .addArgument(ticketArgument())
      .addArgument(textArgument().argOptional().default('', 'none, for attachments alone'))
      .option('--attach <file>', 'an image or a PDF; repeat it for more', (path, paths?: string[]) => [
        ...(paths ?? []),
        path,
      ])
      .option('--message-id <id>', 'a repeat with the same id changes nothing')
      .option('--wait', 'wait until the ticket has settled, and print it');

  messaging('start', "open a ticket with a customer's message")
    .requiredOption('--agent <name>', 'an agent of the config')
    .requiredOption('--customer <id>', 'whom the ticket acts for')
    .requiredOption('--scopes <scopes>', 'what the customer may do, comma-separated', commaList)
    .option('--context <json>', 'trusted data for the agent', jsonObject)
    .option('--locale <tag>', "the customer's language, such as de (default: the agent's)")
    .action((ticket: TicketRef, argument: string, flags: StartFlags) =>
      withClient(async (client) => {
        const { agent, context, customer, scopes, locale } = flags;
        const text = await readText(argument);
        const principal = { tenant: ticket.tenant, id: customer, scopes };
        const attachments = await readAttachments(flags);
        // As the client names bare text, so that a repeated start is harmless.
        const contents = attachments.map(({ data }) => createHash('sha256').update(data).digest('hex'));
        const message = { id: flags.messageId ?? deriveId('text', text, ...contents), text, attachments };
        const opening = { agent, id: ticket.id, principal, context, locale, message };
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
        const message = {
          id: flags.messageId ?? randomUUID(),
          text: await readText(argument),
          attachments: await readAttachments(flags),
        };
        const { id, principal, status } = await client.tickets.get(ticket);
        if (status === 'queued') throw new CountersignError('conflict', NOT_OPEN_YET);
        const answer = await client.tickets.send({ id, principal, message }, { wait: flags.timeout });
        await showReceipt(client, ticket, flags, answer);
      }),
  );
}

const fileFault = (doing: string) => (cause: unknown) => {
  throw new CountersignError('invalid_input', `Cannot ${doing}: ${messageOf(cause)}`, { cause });
};

function readAttachments({ attach = [] }: MessageFlags): Promise<NewAttachment[]> {
  return Promise.all(
    attach.map(async (path) => {
      const unreadable = fileFault(`attach ${path}`);
      const { size } = await stat(path).catch(unreadable);
      if (size > BOUNDS.attachmentBytes)
        throw new CountersignError(
          'too_large',
          `${path} has ${size} bytes, and ${BOUNDS.attachmentBytes} are allowed`,
        );
      return { name: basename(path), data: await readFile(path).catch(unreadable) };
    }),
  );
}

async function showReceipt(
  client: Countersign,
  ticket: TicketRef,
  flags: MessageFlags,
  answer: MessageAnswer,
) {
  if (flags.wait && answer.result !== 'refused') show(flags, await settled(client, ticket), renderTicket);
  else showAnswer(flags, answer);
}

/** Waits for the ticket to settle, and says at once if a pause is what holds it. */
async function settled({ tickets }: Countersign, ticket: TicketRef, timeout?: Duration) {
  const ended = new AbortController();
  const told = tickets
    .wait(ticket, { until: ({ status }) => status === 'paused', timeout, signal: ended.signal })
    .then(
      () =>
        note(
          `${ticketName(ticket)} is paused, and goes on when the pause is lifted. See \`countersign pauses list\`.`,
        ),
      // The wait below reports any fault.
      () => undefined,
    );
  try {
    return await tickets.wait(ticket, { timeout });
  } finally {
    ended.abort();
    await told;
  }
}

function addReading(tickets: Command): void {
  listing(tickets, 'list tickets, newest first')
    .addOption(new Option('--status <status>', 'only this status').choices(TICKET_STATUSES))
    .option('--agent <name>', 'only this agent')
    .option('--customer <id>', 'only this customer')
    .option(
      '--handed-over-for <cause>',
      "only those with people for this outcome or reason, or for any 'outage'",
    )
    .option('--assignee <person>', "only this person's")
    .addOption(new Option('--unassigned', 'only those that nobody has').conflicts('assignee'))
    .option('--delayed', 'only work that waits out an outage, a pause or a busy resource')
    .option('--search <text>', "part of a ticket's or a customer's id, or an order number or other argument")
    .action((flags: FilterFlags) =>
      withClient(async (client) => {
        const { status, agent, customer, search, handedOverFor, delayed } = flags;
        const assignee = flags.unassigned ? null : flags.assignee;
        const filter = { status, agent, customer, search, handedOverFor, assignee, delayed };
        const page = await client.tickets.list({ ...listOptions(flags), ...filter });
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
        const { status, timeout } = flags;
        const waited = status
          ? client.tickets.wait(ticket, { until: (now) => now.status === status, timeout })
          : settled(client, ticket, timeout);
        show(flags, await waited, renderTicket);
      }),
    );

  reading(tickets, 'attachment', "save one of the customer's attachments")
    .addArgument(ticketArgument())
    .argument('<id>', 'as `tickets show` prints it')
    // The sender chose the attachment's own name, so that never becomes a path.
    .requiredOption('--out <file>', 'a file that does not exist yet')
    .action((ticket: TicketRef, id: string, flags: ReadFlags & { out: string }) =>
      withClient(async (client) => {
        const { data, ...attachment } = await client.tickets.attachment(ticket, id);
        await writeFile(flags.out, data, { flag: 'wx', mode: 0o600 }).catch(fileFault(`write ${flags.out}`));
        show(flags, attachment, ({ type, bytes }) => `Wrote ${bytes} bytes of ${type} to ${flags.out}.`);
      }),
    );

  reading(tickets, 'events', 'print the journal; --json includes its content')
    .addArgument(ticketArgument())
    .option('--after <number>', 'only later events', integer(0))
    .action((ticket: TicketRef, flags: ReadFlags & { after?: number }) =>
      withClient(async (client) =>
        show(flags, { items: await client.tickets.events(ticket, { after: flags.after }) }, renderEvents),
      ),
    );
}
