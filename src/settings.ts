import { join, resolve } from 'node:path';
import type { TLSConfig } from '@temporalio/client';
import { loadClientConnectConfig } from '@temporalio/envconfig';
import { z } from 'zod';
import { devAddressIn, USUAL_ADDRESS } from './common/dev-address.ts';
import { CountersignError, messageOf } from './common/errors.ts';
import { readIfThere } from './common/read-if-there.ts';
import { idSchema } from './common/identity.ts';
import { validate } from './common/validate.ts';
import { type SigningKey, signingKeySchema, type TrustedKey, trustedKeySchema } from './core/gateway/keys.ts';

export interface TemporalSettings {
  address: string;
  namespace: string;
  apiKey?: string;
  tls?: TLSConfig | boolean | null;
  metadata?: Record<string, string>;
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** Each has an environment variable, which docs/settings.md lists. */
export interface Settings {
  /** Where local state is kept. Default: `.countersign`. */
  home: string;
  /** A Postgres URL, or the path of a SQLite file. Default: `countersign.db` in `home`. */
  databaseUrl: string;
  temporal: TemporalSettings;
  taskQueue: string;
  /** Needed to decide anything. A worker never uses it. */
  signingKey?: SigningKey;
  trustedKeys: readonly TrustedKey[];
  /** The first encrypts, and all decrypt. */
  encryptionKeys: readonly string[];
  /** Signs the sealed record, and cannot approve. Default: the file `seal-key` in `home`. */
  sealKey?: string;
  logLevel: (typeof LOG_LEVELS)[number];
}

export type SettingsOverrides = Partial<Omit<Settings, 'temporal'>> & {
  temporal?: Partial<TemporalSettings>;
};

type Env = Readonly<Record<string, string | undefined>>;

const databaseUrlSchema = z
  .string()
  .refine(
    (url) => /^(postgres(ql)?|sqlite|file):|^(?![\w+]+:\/\/)/.test(url),
    'must be a postgres:// URL or a file',
  )
  .refine((url) => !url.endsWith(':memory:'), 'must be a file, since clients and workers share it');

const check = <Value>(schema: z.ZodType<Value>, value: unknown, name: string) =>
  validate(schema, value, name, 'invalid_settings');

/** The settings among a function's options. `own` names its other options, and any further one throws. */
export function settingsAmong(options: SettingsOverrides, own: readonly string[]): Settings {
  return resolveSettings(Object.fromEntries(Object.entries(options).filter(([name]) => !own.includes(name))));
}

/** An override wins over the environment, and that over the files in `home`. A bad name or value throws. */
export function resolveSettings(overrides: SettingsOverrides = {}, environment: Env = process.env): Settings {
  const env = Object.fromEntries(
    Object.entries(environment).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  ) as Record<string, string>;
  const home = resolve(overrides.home ?? env.COUNTERSIGN_HOME ?? '.countersign');

  function keys<Value>(schema: z.ZodType<Value>, given: unknown, variable: string, file: string) {
    const text = given === undefined ? (env[variable] ?? readIfThere(join(home, file))) : undefined;
    const name = text === undefined || env[variable] ? variable : join(home, file);
    return check(schema, text === undefined ? given : parseJson(text, name), name);
  }

  const databaseUrl = overrides.databaseUrl ?? env.DATABASE_URL ?? join(home, 'countersign.db');
  const settings = {
    home,
    databaseUrl: check(databaseUrlSchema, databaseUrl, 'DATABASE_URL'),
    temporal: temporalSettings(overrides.temporal ?? {}, env, devAddressIn(home)),
    taskQueue: check(
      idSchema,
      overrides.taskQueue ?? env.COUNTERSIGN_TASK_QUEUE ?? 'countersign',
      'COUNTERSIGN_TASK_QUEUE',
    ),
    signingKey: keys(
      signingKeySchema.optional(),
      overrides.signingKey,
      'COUNTERSIGN_SIGNING_KEY',
      'signing-key.json',
    ),
    trustedKeys: keys(
      z.preprocess((value) => [value ?? []].flat(), z.array(trustedKeySchema)),
      overrides.trustedKeys,
      'COUNTERSIGN_TRUSTED_KEYS',
      'trusted-keys.json',
    ),
    encryptionKeys:
      overrides.encryptionKeys ?? env.COUNTERSIGN_ENCRYPTION_KEYS?.split(',').map((key) => key.trim()) ?? [],
    sealKey: overrides.sealKey ?? env.COUNTERSIGN_SEAL_KEY,
    logLevel: check(
      z.enum(LOG_LEVELS),
      overrides.logLevel ?? env.COUNTERSIGN_LOG_LEVEL ?? 'info',
      'COUNTERSIGN_LOG_LEVEL',
    ),
  };
  checkNames(overrides, settings);
  checkNames(overrides.temporal ?? {}, settings.temporal, 'temporal.');
  return settings;
}

/** A misspelt `encryptionKeys` or `taskQueue` would fall back to the default, unnoticed. */
function checkNames(given: object, known: object, prefix = ''): void {
  const unknown = Object.keys(given).find((name) => !(name in known));
  if (unknown) throw new CountersignError('invalid_settings', `There is no setting "${prefix}${unknown}"`);
}

function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    // The parser's own message would quote the key.
    throw new CountersignError('invalid_settings', `${name}: is not JSON`);
  }
}

function temporalSettings(
  given: Partial<TemporalSettings>,
  env: Record<string, string>,
  devAddress?: string,
) {
  try {
    const { connectionOptions, namespace } = loadClientConnectConfig({ overrideEnvVars: env });
    // Credentials meant for the environment's cluster are not sent to another.
    const isElsewhere = given.address !== undefined && given.address !== connectionOptions.address;
    const { address, apiKey, tls, metadata } = isElsewhere
      ? ({} as typeof connectionOptions)
      : connectionOptions;
    return {
      address: given.address ?? address ?? devAddress ?? USUAL_ADDRESS,
      namespace: given.namespace ?? (isElsewhere ? undefined : namespace) ?? 'default',
      apiKey: given.apiKey ?? apiKey,
      tls: given.tls ?? tls,
      metadata: given.metadata ?? (metadata as TemporalSettings['metadata']),
    };
  } catch (error) {
    throw new CountersignError('invalid_settings', `The TEMPORAL_ settings: ${messageOf(error)}`, {
      cause: error,
    });
  }
}
