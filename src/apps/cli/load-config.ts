import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Config } from '../../agent/config.ts';
import { CountersignError, isCountersignError, messageOf, property } from '../../common/errors.ts';

const DEFAULT_FILES = ['ts', 'mts', 'js', 'mjs'].map((extension) => `countersign.config.${extension}`);

export const hasConfig = (path?: string) => path !== undefined || DEFAULT_FILES.some(existsSync);

/** The absolute path of `--config`, or else of the config in the working folder. */
export function findConfig(path?: string): string {
  const file = (path ? [path] : DEFAULT_FILES).find((candidate) => existsSync(candidate));
  if (file) return resolve(file);
  throw new CountersignError(
    'invalid_input',
    path
      ? `There is no config at ${path}`
      : 'There is no countersign.config.ts here. Name one with --config, or write one with `countersign init`.',
  );
}

/** Imports a config module, TypeScript included, and checks it. */
export async function loadConfig(path?: string): Promise<Config> {
  const file = findConfig(path);
  const exported = property(await importModule(file), 'default');
  // In a CommonJS project, `export default` arrives wrapped once more.
  const config = property(exported, 'default') ?? exported;
  if (config === undefined)
    throw new CountersignError(
      'invalid_definition',
      `${file} must end in: export default defineConfig({ … })`,
    );
  const { defineConfig } = await import('../../agent/config.ts');
  return defineConfig(config as Config);
}

async function importModule(file: string): Promise<unknown> {
  if (/\.[cm]?tsx?$/.test(file)) {
    (await import('tsx/esm/api')).register();
    (await import('tsx/cjs/api')).register();
  }
  try {
    return await import(pathToFileURL(file).href);
  } catch (error) {
    if (isCountersignError(error)) throw error;
    const message = `${file} did not load: ${messageOf(error)}`;
    throw new CountersignError('invalid_definition', message, { cause: error });
  }
}
