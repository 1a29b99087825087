import { messageOf } from '../../../common/errors.ts';
import { resolveSettings } from '../../../settings.ts';
import { resolveHttpSettings } from '../../server/settings.ts';
import { loadConfig } from '../load-config.ts';
import * as checks from './checks.ts';
import { checkModel } from './model.ts';
import { checkLogin, checkService, probesIn } from './services.ts';
import { checkTemporalLimits } from './temporal-limits.ts';

export interface DoctorOptions {
  config?: string;
  skipModel?: boolean;
}

export interface Finding extends checks.Diagnosis {
  check: string;
}

/** Runs every check that it can: one failure hides only what depends on it. */
export async function examine(options: DoctorOptions): Promise<Finding[]> {
  const findings: Finding[] = [];
  async function attempt<Value>(check: string, fix: string, work: () => Value | Promise<Value>) {
    try {
      return await work();
    } catch (error) {
      findings.push({ check, status: 'failed', detail: messageOf(error), fix });
      return undefined;
    }
  }
  async function run(
    check: string,
    fix: string,
    diagnose: () => checks.Diagnosis | Promise<checks.Diagnosis>,
  ) {
    const diagnosis = await attempt(check, fix, diagnose);
    if (diagnosis) findings.push({ check, ...diagnosis });
    return diagnosis;
  }

  const config = await attempt('config', 'Correct the module, or name another with --config.', () =>
    loadConfig(options.config),
  );
  if (config) findings.push({ check: 'config', ...checks.agents(config) });

  const settings = await attempt('settings', 'Correct that value, or unset it.', () => resolveSettings());
  if (settings) {
    findings.push({ check: 'keys', ...checks.keys(settings) });
    await run('encryption', 'Correct that key. Keep every key that has encrypted something.', () =>
      checks.encryption(settings),
    );
    await run('store', 'Start the database, or correct DATABASE_URL.', () => checks.store(settings));
    const reached = await run(
      'temporal',
      'Run `countersign dev`, or correct TEMPORAL_ADDRESS, TEMPORAL_NAMESPACE and their credentials.',
      () => checks.temporal(settings),
    );
    if (reached)
      await run('temporal limits', 'Let these credentials start and list workflows.', () =>
        checkTemporalLimits(settings),
      );
  }

  await run('login', 'Correct that setting, or COUNTERSIGN_OIDC_ISSUER if the provider was not found.', () =>
    checkLogin(resolveHttpSettings()),
  );
  for (const probe of config ? probesIn(config) : [])
    findings.push({ check: probe.service, ...(await checkService(probe)) });

  for (const [name, agent] of Object.entries(config?.agents ?? {}))
    await run(
      `model of ${name}`,
      "Correct COUNTERSIGN_MODEL, its key and its URL, or the agent's `model`.",
      () => checkModel(name, agent, options),
    );
  return findings;
}
