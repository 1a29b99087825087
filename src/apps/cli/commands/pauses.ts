import type { Command } from 'commander';
import type { Pause, PauseChange, PauseTarget } from '../../../client/api.ts';
import { CountersignError } from '../../../common/errors.ts';
import { showPage, withClient } from '../client.ts';
import { loadConfig } from '../load-config.ts';
import { configOption } from '../options.ts';
import { type Columns, note, oneLine, show } from '../output.ts';
import { relative } from '../render/parts.ts';
import { asOption, personOf, type ReadFlags, reading } from '../subcommands.ts';

type Flags = ReadFlags & { all?: boolean; tenant?: string; reason?: string; as?: string; config?: string };

const TARGET: Columns<PauseTarget> = {
  AGENT: ({ agent }) => agent ?? '(all)',
  TOOL: ({ tool }) => tool ?? '(all)',
  TENANT: ({ tenant }) => tenant ?? '(all)',
};

const IN_FORCE: Columns<Pause> = {
  ...TARGET,
  BY: ({ by }) => by,
  SINCE: ({ since }) => relative(since),
  REASON: ({ reason }) => reason,
};

const HISTORY: Columns<PauseChange> = {
  WHEN: ({ at }) => at,
  CHANGE: ({ change }) => change,
  ...TARGET,
  BY: ({ by }) => by,
  REASON: ({ reason }) => reason,
};

function describe({ agent, tool, tenant }: PauseTarget): string {
  const agents = agent ? `agent ${agent}` : 'every agent';
  return oneLine(
    `${tool ? `${tool} of ` : ''}${agents}, for ${tenant ? `tenant ${tenant}` : 'every tenant'}`,
  );
}

/** Every agent has to be asked for, so that an empty variable in a script halts nothing. */
function changeOf([first, second]: (string | undefined)[], flags: Flags) {
  if (flags.all ? second !== undefined : first === undefined)
    throw new CountersignError('invalid_input', 'Name an agent, or give --all in its place');
  const [agent, tool] = flags.all ? [undefined, first] : [first, second];
  return { agent, tool, tenant: flags.tenant, reason: flags.reason, by: personOf(flags) };
}

/** The config knows the names before any worker has run. But one that does not load must not prevent a pause. */
async function checkNames({ agent, tool }: PauseTarget, path?: string): Promise<void> {
  if (agent === undefined) return;
  const config = await loadConfig(path).catch(() => undefined);
  if (!config) return;
  const demand = (kind: string, name: string, known: string[]) => {
    if (!known.includes(name))
      throw new CountersignError('not_found', `There is no ${kind} ${name}, only: ${known.join(', ')}`);
  };
  demand('agent', agent, Object.keys(config.agents));
  if (tool !== undefined) demand('tool', tool, Object.keys(config.agents[agent]?.tools ?? {}));
}

export function addPauses(program: Command): void {
  const pauses = program
    .command('pauses')
    .description('halt every agent or one, or make a tool wait for people, without a deploy');
  const changing = (name: string, description: string) =>
    reading(pauses, `${name} [agent] [tool]`, description)
      .option('--all', "every agent, in place of an agent's name")
      .option('--tenant <tenant>', 'only this tenant')
      .option('--reason <text>', 'kept in the history')
      .addOption(asOption());

  reading(pauses, 'list', 'list what is paused').action((flags: ReadFlags) =>
    withClient(async (client) => showPage(flags, await client.pauses.list(), IN_FORCE, 'Nothing is paused.')),
  );

  reading(pauses, 'history', 'list who set and lifted pauses, newest first').action((flags: ReadFlags) =>
    withClient(async (client) =>
      showPage(flags, await client.pauses.history(), HISTORY, 'Nothing was ever paused.'),
    ),
  );

  changing('set', "halt an agent's model calls and new actions, or make one tool need a person")
    .addOption(configOption())
    .action((agent: string | undefined, tool: string | undefined, flags: Flags) =>
      withClient(async (client) => {
        const pause = changeOf([agent, tool], flags);
        await checkNames(pause, flags.config);
        const { warnings } = await client.pauses.set(pause);
        show(flags, { ...pause, warnings }, () => `Paused ${describe(pause)}.`);
        for (const warning of warnings) note(oneLine(warning));
      }),
    );

  changing('lift', 'end a pause, which resumes its tickets').action(
    (agent: string | undefined, tool: string | undefined, flags: Flags) =>
      withClient(async (client) => {
        const target = changeOf([agent, tool], flags);
        if (!(await client.pauses.lift(target)))
          throw new CountersignError(
            'not_found',
            `There is no pause of ${describe(target)}. Name it as \`pauses list\` does.`,
          );
        show(flags, target, () => `Lifted the pause of ${describe(target)}.`);
        for (const other of await client.pauses.list()) note(`Still paused: ${describe(other)}.`);
      }),
  );
}
