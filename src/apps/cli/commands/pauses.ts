import type { Command } from 'commander';
import type { Pause, PauseTarget } from '../../../client/api.ts';
import { CountersignError } from '../../../common/errors.ts';
import { type Columns, showPage, withClient } from '../client.ts';
import { loadConfig } from '../load-config.ts';
import { configOption } from '../options.ts';
import { note, oneLine, show } from '../output.ts';
import { relative } from '../render/parts.ts';
import { asOption, personOf, type ReadFlags, reading } from '../subcommands.ts';

type TargetFlags = ReadFlags & { tenant?: string };
type SetFlags = TargetFlags & { reason?: string; as?: string; config?: string };

const COLUMNS: Columns<Pause> = {
  AGENT: ({ agent }) => agent,
  TOOL: ({ tool }) => tool ?? '(all)',
  TENANT: ({ tenant }) => tenant ?? '(all)',
  BY: ({ by }) => by,
  SINCE: ({ since }) => relative(since),
  REASON: ({ reason }) => reason,
};

const describe = ({ agent, tool, tenant }: PauseTarget) =>
  oneLine(`${tool ? `${tool} of ` : ''}agent ${agent}, for ${tenant ? `tenant ${tenant}` : 'every tenant'}`);

export function addPauses(program: Command): void {
  const pauses = program
    .command('pauses')
    .description('make a tool or an agent wait for people, without a deploy');
  const targeting = (name: string, description: string) =>
    reading(pauses, `${name} <agent> [tool]`, description).option('--tenant <tenant>', 'only this tenant');

  reading(pauses, 'list', 'list what is paused').action((flags: ReadFlags) =>
    withClient(async (client) => showPage(flags, await client.pauses.list(), COLUMNS, 'Nothing is paused.')),
  );

  targeting('set', 'from now on, its actions need a person')
    .option('--reason <text>', 'shown in the list')
    .addOption(asOption())
    .addOption(configOption())
    .action((agent: string, tool: string | undefined, flags: SetFlags) =>
      withClient(async (client) => {
        const pause = { agent, tool, tenant: flags.tenant, reason: flags.reason, by: personOf(flags) };
        await checkNames(pause, flags.config);
        await client.pauses.set(pause);
        show(flags, pause, () => `Paused ${describe(pause)}.`);
      }),
    );

  targeting('lift', 'end a pause').action((agent: string, tool: string | undefined, flags: TargetFlags) =>
    withClient(async (client) => {
      const target = { agent, tool, tenant: flags.tenant };
      if (!(await client.pauses.lift(target)))
        throw new CountersignError('not_found', `There is no pause of ${describe(target)}`);
      show(flags, target, () => `Resumed ${describe(target)}.`);
    }),
  );
}

/** A misspelt pause would stop nothing. But a config that does not load must not prevent one. */
async function checkNames({ agent, tool }: PauseTarget, path?: string): Promise<void> {
  if (agent === undefined) return;
  const config = await loadConfig(path).catch(() => undefined);
  if (!config) return note('No config loads here, so the names were not checked.');
  const demand = (kind: string, name: string, known: string[]) => {
    if (!known.includes(name))
      throw new CountersignError('not_found', `There is no ${kind} ${name}, only: ${known.join(', ')}`);
  };
  demand('agent', agent, Object.keys(config.agents));
  if (tool !== undefined) demand('tool', tool, Object.keys(config.agents[agent]?.tools ?? {}));
}
