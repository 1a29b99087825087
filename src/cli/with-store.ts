import { existsSync } from 'node:fs';
import { CountersignError } from '../common/errors.ts';
import type { Store } from '../store/store.ts';

/** For the commands that need the database and not Temporal. */
export async function withStore<Result>(work: (store: Store) => Promise<Result>): Promise<Result> {
  const [{ resolveSettings }, { openStore }] = await Promise.all([
    import('../settings.ts'),
    import('../store/store.ts'),
  ]);
  const settings = resolveSettings();
  // From the wrong folder, a new and empty database would pass for the real one.
  if (!process.env.DATABASE_URL && !existsSync(settings.home)) {
    const fix = 'Run this where the server runs, or set DATABASE_URL or COUNTERSIGN_HOME.';
    throw new CountersignError('invalid_settings', `There is no database at ${settings.databaseUrl}. ${fix}`);
  }
  const store = await openStore(settings);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}
