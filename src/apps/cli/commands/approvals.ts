import type { Command } from 'commander';
import type { DecisionOptions } from '../../../client/api.ts';
import type { TicketRef } from '../../../common/identity.ts';
import type { JsonObject } from '../../../common/json.ts';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import { type Columns, showAnswer, showPage, withClient } from '../client.ts';
import { commaList, jsonObject } from '../options.ts';
import { note, oneLine, show } from '../output.ts';
import { relative } from '../render/parts.ts';
import { needsOf, renderRequest } from '../render/records.ts';
import { listing, listOptions, signing, signingOptions, reading } from '../subcommands.ts';
import type { ListFlags, CommandFlags, ReadFlags } from '../subcommands.ts';
import { parseTicket, ticketName } from '../ticket-name.ts';

type DecisionFlags = CommandFlags & { note?: string; asCustomer?: boolean };

const DECISIONS = [
  ['approve', 'sign for exactly this action, once'],
  ['reject', 'refuse the action for the rest of the ticket'],
  ['revoke', 'take back an approval that has not been used yet'],
] as const;

const COLUMNS: Columns<ApprovalRequest> = {
  REQUEST: ({ id }) => id,
  TICKET: ({ ticket }) => ticketName(ticket),
  NEEDS: needsOf,
  EXPIRES: ({ expiresAt }) => relative(expiresAt),
  SUMMARY: ({ summary }) => summary,
};

export function addApprovals(program: Command): void {
  const approvals = program.command('approvals').description('list and decide requests for a signature');

  listing(approvals, 'list open requests, the soonest to expire first')
    .option('--role <roles>', 'only what these roles may sign, comma-separated', commaList)
    .option('--ticket <ticket>', 'only this ticket, as tenant/id', parseTicket)
    .action((flags: ListFlags & { role?: string[]; ticket?: TicketRef }) =>
      withClient(async (client) => {
        const filter = { ...listOptions(flags), roles: flags.role, ticket: flags.ticket };
        showPage(flags, await client.approvals.list(filter), COLUMNS, 'No request is open.');
      }),
    );

  reading(approvals, 'show <request>', 'print what a signature would cover').action(
    (id: string, flags: ReadFlags) =>
      withClient(async (client) => show(flags, await client.approvals.get(id), renderRequest)),
  );

  for (const [verb, description] of DECISIONS)
    signing(approvals, `${verb} <request>`, description)
      .option('--as-customer', "relay the decision of the ticket's own customer")
      .option('--note <text>', 'kept with the decision')
      .action((id: string, flags: DecisionFlags) =>
        withClient(async (client) => {
          const request = await client.approvals.get(id);
          const answer = await client.approvals[verb](request, decisionOptions(flags, request));
          showAnswer(flags, answer);
          if (flags.json) return;
          if (answer.result === 'forbidden') note(oneLine(`The request needs: ${needsOf(request)}`));
          if (answer.result === 'accepted' && verb === 'approve') noteMissing(await client.approvals.get(id));
        }),
      );

  signing(approvals, 'edit <request>', 'approve other arguments instead, as a new action')
    .requiredOption('--input <json>', 'all of the arguments, not a patch', jsonObject)
    .option('--note <text>', 'kept with the decision')
    .action((id: string, flags: DecisionFlags & { input: JsonObject }) =>
      withClient(async (client) => {
        const request = await client.approvals.get(id);
        const options = { ...signingOptions(flags, request.ticket), input: flags.input, note: flags.note };
        showAnswer(flags, await client.approvals.edit(request, options));
      }),
    );
}

function decisionOptions(flags: DecisionFlags, { ticket, principal }: ApprovalRequest): DecisionOptions {
  if (!flags.asCustomer) return { ...signingOptions(flags, ticket), note: flags.note };
  const approver = { kind: 'customer', tenant: principal.tenant, id: principal.id } as const;
  return { approver, wait: flags.timeout, note: flags.note };
}

function noteMissing(request: ApprovalRequest): void {
  if (request.status === 'open')
    note(oneLine(`Signed, and still open. In all it needs: ${needsOf(request)}`));
}
