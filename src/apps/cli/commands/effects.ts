import { type Command, Option } from 'commander';
import type { Json } from '../../../common/json.ts';
import type { Effect } from '../../../core/journal/view-types.ts';
import { EFFECT_STATUSES, type EffectStatus } from '../../../common/vocabulary.ts';
import { showAnswer, showPage, withClient } from '../client.ts';
import { jsonValue } from '../options.ts';
import { type Columns, show } from '../output.ts';
import { relative } from '../render/parts.ts';
import { renderEffect, statusOf } from '../render/records.ts';
import { listing, listOptions, signing, signingOptions, reading } from '../subcommands.ts';
import type { ListFlags, CommandFlags, ReadFlags } from '../subcommands.ts';
import { ticketName } from '../ticket-name.ts';

type FilterFlags = ListFlags & {
  needsAttention?: boolean;
  status?: EffectStatus;
  customer?: string;
  resource?: string;
};
type SettleFlags = CommandFlags & { status: 'committed' | 'failed'; evidence: string; output?: Json };

const COMMANDS = [
  ['recheck', 'ask the provider again'],
  ['resend', 'send again under the same idempotency key'],
] as const;

const COLUMNS: Columns<Effect> = {
  EFFECT: ({ id }) => id,
  TICKET: ({ ticket }) => ticketName(ticket),
  STATUS: statusOf,
  BEGAN: ({ createdAt }) => relative(createdAt),
  SUMMARY: ({ summary }) => summary,
};

export function addEffects(program: Command): void {
  const effects = program.command('effects').description('see what was done, and settle what is unknown');

  listing(effects, 'list effects, newest first')
    .option('--needs-attention', 'only unknown, delayed and contradicted effects, oldest first')
    .addOption(new Option('--status <status>', 'only this status').choices(EFFECT_STATUSES))
    .option('--customer <id>', 'only this customer')
    .option('--resource <hash>', 'only this resource, as `effects show` prints it')
    .action((flags: FilterFlags) =>
      withClient(async (client) => {
        const { needsAttention, status, customer, resource } = flags;
        const page = await client.effects.list({
          ...listOptions(flags),
          needsAttention,
          status,
          customer,
          resource,
        });
        showPage(flags, page, COLUMNS, needsAttention ? 'No effect needs attention.' : 'No effects.');
      }),
    );

  reading(effects, 'show <effect>', 'print an effect, with its idempotency key').action(
    (id: string, flags: ReadFlags) =>
      withClient(async (client) => show(flags, await client.effects.get(id), renderEffect)),
  );

  for (const [verb, description] of COMMANDS)
    signing(effects, `${verb} <effect>`, description).action((id: string, flags: CommandFlags) =>
      withClient(async (client) => {
        const effect = await client.effects.get(id);
        showAnswer(flags, await client.effects[verb](effect, signingOptions(flags, effect.ticket)));
      }),
    );

  signing(effects, 'settle <effect>', 'record what you found out at the provider')
    .addOption(
      new Option('--status <status>', 'what happened').choices(['committed', 'failed']).makeOptionMandatory(),
    )
    .requiredOption('--evidence <text>', 'how you know')
    .option('--output <json>', 'what the tool would have returned', jsonValue)
    .action((id: string, flags: SettleFlags) =>
      withClient(async (client) => {
        const effect = await client.effects.get(id);
        const { status, evidence, output } = flags;
        const options = { ...signingOptions(flags, effect.ticket), status, evidence, output };
        showAnswer(flags, await client.effects.settle(effect, options));
      }),
    );
}
