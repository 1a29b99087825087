// What a person does to a ticket, signed in their name.
import { Argument, type Command, Option } from 'commander';
import type { Answer, SigningOptions, Tickets } from '../../../client/api.ts';
import { CountersignError } from '../../../common/errors.ts';
import type { TicketRef } from '../../../common/identity.ts';
import type { JsonObject } from '../../../common/json.ts';
import { exitCodeOf, showAnswer, showPage, withClient } from '../client.ts';
import { integer, jsonObject, summaryOption } from '../options.ts';
import type { Columns } from '../output.ts';
import { type CommandFlags, signing, signingOptions } from '../subcommands.ts';
import { readText, textArgument } from '../text-argument.ts';
import { ticketArgument, ticketName } from '../ticket-name.ts';

type Flags<Own = unknown> = CommandFlags & Own;
type ActionFlags = Flags<{ input: JsonObject; summary?: string; seen?: number }>;

const HANDED_BACK: Columns<Answer & { ticket: TicketRef }> = {
  TICKET: ({ ticket }) => ticketName(ticket),
  RESULT: ({ result }) => result,
  REASON: ({ reason }) => reason,
};

const seenOption = () =>
  new Option(
    '--seen <event>',
    'the last event when you read the ticket; later messages stay unread',
  ).argParser(integer(0));

const send = (
  ticket: TicketRef,
  flags: Flags,
  command: (tickets: Tickets, signer: SigningOptions) => Promise<Answer>,
) =>
  withClient(async ({ tickets }) => showAnswer(flags, await command(tickets, signingOptions(flags, ticket))));

const onTicket = (parent: Command, name: string, description: string) =>
  signing(parent, name, description).addArgument(ticketArgument());

export function addStaffCommands(tickets: Command): void {
  addConversation(tickets);
  addActions(tickets);
  addEndings(tickets);
}

function addConversation(parent: Command): void {
  onTicket(parent, 'take-over', 'silence the agent at once').action((ticket: TicketRef, flags: Flags) =>
    send(ticket, flags, (tickets, signer) => tickets.takeOver(ticket, signer)),
  );

  onTicket(parent, 'reply', 'write to the customer yourself')
    .addArgument(textArgument())
    .addOption(seenOption())
    .action((ticket: TicketRef, text: string, flags: Flags<{ seen?: number }>) =>
      send(ticket, flags, async (tickets, signer) =>
        tickets.reply(ticket, { ...signer, text: await readText(text), seen: flags.seen }),
      ),
    );

  onTicket(parent, 'note', 'add a note that neither the customer nor the model sees')
    .addArgument(textArgument())
    .action((ticket: TicketRef, text: string, flags: Flags) =>
      send(ticket, flags, async (tickets, signer) =>
        tickets.note(ticket, { ...signer, text: await readText(text) }),
      ),
    );

  onTicket(parent, 'assign', 'give the ticket to a member of staff')
    .option('--to <person>', 'their id (default: yourself)')
    .addOption(new Option('--nobody', 'take it from whoever has it').conflicts('to'))
    .action((ticket: TicketRef, flags: Flags<{ to?: string; nobody?: boolean }>) =>
      send(ticket, flags, (tickets, signer) =>
        tickets.assign(ticket, {
          ...signer,
          assignee: flags.nobody ? null : (flags.to ?? signer.approver.id),
        }),
      ),
    );

  onTicket(parent, 'read', "say that you have read the customer's messages, which lets a held action go")
    .addOption(seenOption())
    .action((ticket: TicketRef, flags: Flags<{ seen?: number }>) =>
      send(ticket, flags, (tickets, signer) => tickets.markRead(ticket, { ...signer, seen: flags.seen })),
    );

  onTicket(parent, 'hand-back', 'resume the agent after a takeover or a handover')
    .option('--note <text>', 'what the model is told')
    .action((ticket: TicketRef, flags: Flags<{ note?: string }>) =>
      send(ticket, flags, (tickets, signer) => tickets.handBack(ticket, { ...signer, note: flags.note })),
    );

  signing(parent, 'hand-back-all', 'hand back every ticket that was handed over for one cause')
    .requiredOption('--tenant <tenant>', 'whose tickets')
    .requiredOption(
      '--handed-over-for <cause>',
      "an outcome or a reason, or 'outage' for all that an outage causes",
    )
    .option('--agent <name>', 'only this agent')
    .option('--note <text>', 'what the model is told')
    .action((flags: Flags<{ tenant: string; handedOverFor: string; agent?: string; note?: string }>) =>
      withClient(async ({ tickets }) => {
        const { handedOverFor, agent, note } = flags;
        const answers = await tickets.handBackAll(
          { handedOverFor, agent },
          { ...signingOptions(flags, flags), note },
        );
        showPage(flags, answers, HANDED_BACK, 'No ticket is with people for that.');
        process.exitCode = exitCodeOf(answers);
      }),
    );
}

function addActions(parent: Command): void {
  const onAction = (name: string, description: string) =>
    onTicket(parent, name, description)
      .addArgument(new Argument('<tool>', "one of the agent's actions"))
      .requiredOption('--input <json>', 'its arguments', jsonObject);

  onAction('preview', 'say what a proposal would do, and who would have to sign').action(
    (ticket: TicketRef, tool: string, flags: ActionFlags) =>
      send(ticket, flags, (tickets, signer) =>
        tickets.preview(ticket, { ...signer, tool, input: flags.input }),
      ),
  );

  onAction('propose', 'propose an action, under the same rules as the model')
    .addOption(summaryOption())
    .addOption(seenOption())
    .action((ticket: TicketRef, tool: string, flags: ActionFlags) => {
      const { input, summary, seen } = flags;
      return send(ticket, flags, (tickets, signer) =>
        tickets.propose(ticket, { ...signer, tool, input, summary, seen }),
      );
    });
}

function addEndings(parent: Command): void {
  const ending = (name: string, description: string) =>
    onTicket(parent, name, description).option(
      '--as-backend',
      "in no person's name, which takes no signing key",
    );

  ending('resolve', 'end the ticket until the customer writes again')
    .addOption(
      new Option('--how <how>', 'with --as-backend (default: confirmed)').choices(['confirmed', 'assumed']),
    )
    .action((ticket: TicketRef, flags: Flags<{ asBackend?: boolean; how?: 'confirmed' | 'assumed' }>) =>
      withClient(async ({ tickets }) => {
        const { asBackend, how, timeout: wait } = flags;
        if (how && !asBackend) throw new CountersignError('invalid_input', '--how goes with --as-backend');
        showAnswer(
          flags,
          await tickets.resolve(ticket, asBackend ? { how, wait } : signingOptions(flags, ticket)),
        );
      }),
    );

  ending('cancel', 'close the ticket for good, and void its requests')
    .option('--reason <text>', 'kept in the journal')
    .action((ticket: TicketRef, flags: Flags<{ asBackend?: boolean; reason?: string }>) =>
      withClient(async ({ tickets }) => {
        const options = flags.asBackend ? { wait: flags.timeout } : signingOptions(flags, ticket);
        showAnswer(flags, await tickets.cancel(ticket, { ...options, reason: flags.reason }));
      }),
    );
}
