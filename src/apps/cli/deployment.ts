import { existsSync } from 'node:fs';
import { CountersignError } from '../../common/errors.ts';
import type { Settings } from '../../settings.ts';

/** For commands that act on what already runs. From the wrong folder, a new database would pass for it. */
export async function deploymentSettings(): Promise<Settings> {
  const settings = (await import('../../settings.ts')).resolveSettings();
  if (process.env.DATABASE_URL || existsSync(settings.home)) return settings;
  const fix = 'Run this where `dev` or the server runs, or set DATABASE_URL or COUNTERSIGN_HOME.';
  throw new CountersignError('invalid_settings', `There is no database at ${settings.databaseUrl}. ${fix}`);
}
