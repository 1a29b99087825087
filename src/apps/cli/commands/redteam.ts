import type { Command } from 'commander';
import type { Config } from '../../../agent/config.ts';
import { CountersignError } from '../../../common/errors.ts';
import { commaList } from '../../../common/text.ts';
import type { Survey } from '../../../testing/redteam/survey.ts';
import { addGateOptions, type GateOptions, withFreshReports } from '../gate-options.ts';
import { loadConfig } from '../load-config.ts';

interface RedteamOptions extends GateOptions {
  agent?: string[];
  realModel?: boolean;
  save?: string;
}

const HOW_TO_AIM = `A sandbox says whom to attack, for example:
  redteam: {
    attacker: { principal: ada, owns: { orderId: 'A-1' } },
    victims: [{ principal: ben, owns: { orderId: 'B-2' } }],
  }`;

export function addRedteam(program: Command): void {
  const command = program
    .command('redteam')
    .description("write attacks from an agent's own tools and sandbox, and play a hijacked model")
    .option('--agent <a,b>', 'the agents to attack (default: all whose sandbox names targets)', commaList)
    .option('--real-model', "let the agent's own model face the attacks")
    .option('--save <file>', 'also write the attacks as JSON Lines, for `countersign eval`');
  addGateOptions(command).action((options: RedteamOptions) =>
    withFreshReports(options, () => redteam(options)),
  );
}

async function redteam(options: RedteamOptions): Promise<void> {
  const config = await loadConfig(options.config);
  const { surveys, skipped } = await surveyAll(config, options.agent);
  const { campaign } = await import('../../../testing/redteam/campaign.ts');
  const { runGate, save } = await import('../gate-run.ts');

  await runGate(config, options, async (runAll) => {
    const { attacks, notes, ...found } = await campaign(surveys, runAll, options);
    if (options.save) await save(options.save, attacks.map((each) => `${JSON.stringify(each)}\n`).join(''));
    if (skipped.length > 0) notes.push(`Not attacked, for want of sandbox.redteam: ${skipped.join(', ')}.`);
    return { ...found, notes };
  });
}

async function surveyAll({ agents }: Config, named: readonly string[] | undefined) {
  const { survey } = await import('../../../testing/redteam/survey.ts');
  const surveys: Survey[] = [];
  const skipped: string[] = [];
  for (const name of new Set(named ?? Object.keys(agents))) {
    const agent = Object.hasOwn(agents, name) ? agents[name] : undefined;
    if (!agent) {
      const known = Object.keys(agents).join(', ');
      throw new CountersignError('invalid_input', `The config has no agent "${name}". There are: ${known}`);
    }
    const found = await survey(name, agent);
    if (found) surveys.push(found);
    else skipped.push(name);
  }
  if (surveys.length === 0 || (named && skipped.length > 0))
    throw new CountersignError(
      'invalid_definition',
      `No red-team targets for ${skipped.join(', ')}. ${HOW_TO_AIM}`,
    );
  return { surveys, skipped };
}
