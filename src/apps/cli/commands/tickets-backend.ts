// What a backend does to a ticket. Access to Temporal vouches for it, so nothing is signed.
import { randomUUID } from 'node:crypto';
import type { Command } from 'commander';
import { CountersignError } from '../../../common/errors.ts';
import type { TicketRef } from '../../../common/identity.ts';
import type { Json, JsonObject } from '../../../common/json.ts';
import { commaList } from '../../../common/text.ts';
import { showAnswer, withClient } from '../client.ts';
import { integer, jsonObject, jsonValue } from '../options.ts';
import { type WriteFlags, writing } from '../subcommands.ts';
import { readText, textArgument } from '../text-argument.ts';
import { ticketArgument } from '../ticket-name.ts';

type UpdateFlags = WriteFlags & {
  customer?: string;
  scopes?: string[];
  context?: JsonObject;
  locale?: string;
};

/** Both or neither, so that one customer's scopes never pass to another unsaid. */
function principalOf({ tenant }: TicketRef, { customer, scopes }: UpdateFlags) {
  if (customer !== undefined && scopes) return { tenant, id: customer, scopes };
  if (customer === undefined && !scopes) return undefined;
  throw new CountersignError('invalid_input', 'Give --customer and --scopes together');
}

export function addBackendCommands(parent: Command): void {
  writing(parent, 'update', 'change whom the ticket acts for, its context or its locale')
    .addArgument(ticketArgument())
    .option('--customer <id>', 'whom the ticket acts for from now on')
    .option('--scopes <scopes>', 'all that they may do, comma-separated', commaList)
    .option('--context <json>', 'all of the context, not a patch', jsonObject)
    .option('--locale <tag>', "the customer's language, such as de")
    .action((ticket: TicketRef, flags: UpdateFlags) =>
      withClient(async ({ tickets }) => {
        const changes = {
          principal: principalOf(ticket, flags),
          context: flags.context,
          locale: flags.locale,
        };
        if (Object.values(changes).every((change) => change === undefined))
          throw new CountersignError('invalid_input', 'Give --customer and --scopes, --context or --locale');
        showAnswer(flags, await tickets.update(ticket, { ...changes, wait: flags.timeout }));
      }),
    );

  writing(parent, 'tell', 'tell the agent a fact that you vouch for, which starts a turn')
    .addArgument(ticketArgument())
    .addArgument(textArgument())
    .option('--id <id>', 'a repeat with the same id changes nothing')
    .option('--data <json>', 'the same fact as data', jsonValue)
    .action((ticket: TicketRef, text: string, flags: WriteFlags & { id?: string; data?: Json }) =>
      withClient(async ({ tickets }) => {
        const fact = { id: flags.id ?? randomUUID(), text: await readText(text), data: flags.data };
        showAnswer(flags, await tickets.tell(ticket, { ...fact, wait: flags.timeout }));
      }),
    );

  writing(parent, 'rate', "record the customer's rating")
    .addArgument(ticketArgument())
    .argument('<score>', 'from 1 to 5', integer(1, 5))
    .option('--comment <text>', "in the customer's words")
    .action((ticket: TicketRef, score: number, flags: WriteFlags & { comment?: string }) =>
      withClient(async ({ tickets }) =>
        showAnswer(flags, await tickets.rate(ticket, { score, comment: flags.comment, wait: flags.timeout })),
      ),
    );
}
