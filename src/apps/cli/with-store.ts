import type { Settings } from '../../settings.ts';
import type { Store } from '../../store/store.ts';
import { deploymentSettings } from './deployment.ts';

/** For the commands that need the database and not Temporal. */
export async function withStore<Result>(
  work: (store: Store, settings: Settings) => Promise<Result>,
): Promise<Result> {
  const settings = await deploymentSettings();
  const store = await (await import('../../store/store.ts')).openStore(settings, { migrate: false });
  try {
    return await work(store, settings);
  } finally {
    await store.close();
  }
}
