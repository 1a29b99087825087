import type { Command } from 'commander';
import type { Draft } from '../../../core/journal/view-types.ts';
import { showAnswer, showPage, withClient } from '../client.ts';
import { type Columns, show } from '../output.ts';
import { relative } from '../render/parts.ts';
import { renderDraft } from '../render/records.ts';
import { listing, listOptions, signing, signingOptions, reading } from '../subcommands.ts';
import type { ListFlags, CommandFlags, ReadFlags } from '../subcommands.ts';
import { readText } from '../text-argument.ts';
import { ticketName } from '../ticket-name.ts';

const COLUMNS: Columns<Draft> = {
  DRAFT: ({ id }) => id,
  TICKET: ({ ticket }) => ticketName(ticket),
  'HELD FOR': ({ reason }) => reason,
  WRITTEN: ({ createdAt }) => relative(createdAt),
  TEXT: ({ text }) => text.replace(/^(.{60}).+/su, '$1…'),
};

export function addDrafts(program: Command): void {
  const drafts = program.command('drafts').description('send, edit or drop replies that wait for a person');

  listing(drafts, 'list open drafts, oldest first').action((flags: ListFlags) =>
    withClient(async (client) =>
      showPage(flags, await client.drafts.list(listOptions(flags)), COLUMNS, 'No draft is open.'),
    ),
  );

  reading(drafts, 'show <draft>', 'print a draft, and why it was held').action(
    (id: string, flags: ReadFlags) =>
      withClient(async (client) => show(flags, await client.drafts.get(id), renderDraft)),
  );

  signing(drafts, 'send <draft>', 'send a draft, as it is or edited')
    .option('--text <text>', 'send this instead; - reads it from stdin')
    .action((id: string, flags: CommandFlags & { text?: string }) =>
      withClient(async (client) => {
        const draft = await client.drafts.get(id);
        const text = flags.text && (await readText(flags.text));
        showAnswer(flags, await client.drafts.send(draft, { ...signingOptions(flags, draft.ticket), text }));
      }),
    );

  signing(drafts, 'drop <draft>', 'discard a draft').action((id: string, flags: CommandFlags) =>
    withClient(async (client) => {
      const draft = await client.drafts.get(id);
      showAnswer(flags, await client.drafts.drop(draft, signingOptions(flags, draft.ticket)));
    }),
  );
}
