import { Argument, type Command } from 'commander';
import type { DecisionOptions } from '../../../client/api.ts';
import { CountersignError } from '../../../common/errors.ts';
import type { TicketRef } from '../../../common/identity.ts';
import type { JsonObject } from '../../../common/json.ts';
import { needsText, whoMustSign } from '../../../common/needs.ts';
import { commaList } from '../../../common/text.ts';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import { showAnswer, showPage, withClient } from '../client.ts';
import { shellWord } from '../hints.ts';
import { jsonObject, summaryOption } from '../options.ts';
import { type Columns, note, oneLine, show } from '../output.ts';
import { relative } from '../render/parts.ts';
import { renderRequest } from '../render/records.ts';
import { serverOrigin } from '../server-origin.ts';
import { listing, listOptions, signing, signingOptions, reading } from '../subcommands.ts';
import type { ListFlags, CommandFlags, ReadFlags } from '../subcommands.ts';
import { parseTicket, ticketName } from '../ticket-name.ts';

type DecisionFlags = CommandFlags & { note?: string; asCustomer?: boolean };

const NOTE = 'kept with the decision; unless you approve, the model may read and repeat it';

const DECISIONS = [
  ['approve', 'sign for exactly this action, once'],
  ['reject', 'refuse the action for the rest of the ticket'],
  ['revoke', 'take back an approval that has not been used yet'],
] as const;

const COLUMNS: Columns<ApprovalRequest> = {
  REQUEST: ({ id }) => id,
  TICKET: ({ ticket }) => ticketName(ticket),
  NEEDS: whoMustSign,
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
      .option('--note <text>', NOTE)
      .action((id: string, flags: DecisionFlags) =>
        withClient(async (client) => {
          const request = await client.approvals.get(id);
          const answer = await client.approvals[verb](request, decisionOptions(flags, request));
          showAnswer(flags, answer);
          if (flags.json) return;
          if (answer.result === 'forbidden') note(oneLine(`The request needs: ${whoMustSign(request)}`));
          if (answer.result === 'accepted' && verb === 'approve') noteMissing(await client.approvals.get(id));
        }),
      );

  signing(approvals, 'edit <request>', 'approve other arguments instead, as a new action')
    .requiredOption('--input <json>', 'all of the arguments, not a patch', jsonObject)
    .addOption(summaryOption())
    .option('--note <text>', NOTE)
    .action((id: string, flags: DecisionFlags & { input: JsonObject; summary?: string }) =>
      withClient(async (client) => {
        const request = await client.approvals.get(id);
        const options = {
          ...signingOptions(flags, request.ticket),
          input: flags.input,
          summary: flags.summary,
          note: flags.note,
        };
        showAnswer(flags, await client.approvals.edit(request, options));
      }),
    );

  signing(approvals, 'preview <request>', 'say what an edit would do, and who would have to sign')
    .requiredOption('--input <json>', 'all of the arguments, not a patch', jsonObject)
    .action((id: string, flags: CommandFlags & { input: JsonObject }) =>
      withClient(async (client) => {
        const request = await client.approvals.get(id);
        const options = { ...signingOptions(flags, request.ticket), input: flags.input };
        showAnswer(flags, await client.approvals.preview(request, options));
      }),
    );

  addElsewhere(approvals);
}

/** Decisions that reach the ticket by another way than this command. */
function addElsewhere(approvals: Command): void {
  signing(approvals, 'sign', 'print a signed decision for `temporal workflow signal`, and send nothing')
    .addArgument(new Argument('<verb>').choices(DECISIONS.map(([verb]) => verb)))
    .argument('<request>')
    .option('--as-customer', "relay the decision of the ticket's own customer")
    .option('--note <text>', NOTE)
    .action((verb: (typeof DECISIONS)[number][0], id: string, flags: DecisionFlags) =>
      withClient(async (client) => {
        const request = await client.approvals.get(id);
        const signed = await client.approvals.sign(request, { ...decisionOptions(flags, request), verb });
        show(flags, signed, ({ workflowId, name, input }) =>
          [
            'temporal',
            'workflow',
            'signal',
            '--workflow-id',
            workflowId,
            '--name',
            name,
            '--input',
            JSON.stringify(input),
          ]
            .map(shellWord)
            .join(' '),
        );
        if (!flags.json) note(oneLine(`Signed to ${verb}, and not sent: ${request.summary}`));
      }),
    );

  reading(approvals, 'link <request>', 'print a link with which the customer confirms or declines, once')
    .option(
      '--public-url <origin>',
      "the server's origin (default: $COUNTERSIGN_PUBLIC_URL, or this machine's)",
    )
    .action((id: string, flags: ReadFlags & { publicUrl?: string }) =>
      withClient(async (client) => {
        const request = await client.approvals.get(id);
        const link = await client.approvals.link(request, { publicUrl: await serverOrigin(flags) });
        if (!link) throw new CountersignError('conflict', 'That request does not wait for the customer');
        show(flags, link, ({ url }) => url);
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
    note(oneLine(`Signed, and still open. Still to sign: ${needsText(request.missing)}`));
}
