import { z } from 'zod';
import { durationSchema, positiveDurationSchema } from '../../agent/budget.ts';
import { httpUrlSchema, originSchema } from '../../common/schemas.ts';
import { validate } from '../../common/validate.ts';
import { oidcFrom, oidcSchema } from './access/oidc-settings.ts';
import { isLoopback, localUrl } from './address.ts';
import type { Persona } from './contract.ts';
import type { HttpOptions } from './options.ts';
import { webhooksFrom, webhooksSchema } from './webhooks.ts';

const whole = z.coerce.number('must be a whole number').int('must be a whole number');

const schema = z
  .object({
    port: whole.min(0).max(65_535).default(8080),
    host: z.string().min(1).default('127.0.0.1'),
    publicUrl: originSchema.transform((url) => new URL(url).origin).optional(),
    temporalUiUrl: httpUrlSchema.optional(),
    oidc: oidcSchema.optional(),
    webhooks: webhooksSchema.optional(),
    playground: z.custom<readonly Persona[]>(Array.isArray).optional(),
    rateLimit: whole.min(1).default(1200),
    proxies: whole.min(0).default(0),
    sessionLifetime: positiveDurationSchema.default('12h'),
    wait: durationSchema.optional(),
  })
  .refine(
    ({ playground, host }) => !playground || isLoopback(host),
    'the playground lets staff write as any customer, so it runs on loopback only',
  );

export const HTTP_OPTIONS = [...Object.keys(schema.shape), 'config', 'logger'];

export type HttpSettings = z.output<typeof schema>;

/** Each option, else its environment variable, else its default. */
export function resolveHttpSettings(options: HttpOptions = {}, env = process.env): HttpSettings {
  const variable = (name: string) => env[`COUNTERSIGN_${name}`] || undefined;
  const merged = {
    ...options,
    port: options.port ?? (env.PORT || undefined),
    host: options.host ?? variable('HOST'),
    publicUrl: options.publicUrl ?? variable('PUBLIC_URL'),
    temporalUiUrl: options.temporalUiUrl ?? variable('TEMPORAL_UI_URL'),
    oidc: options.oidc ?? oidcFrom(env),
    webhooks: options.webhooks ?? webhooksFrom(env),
    rateLimit: options.rateLimit ?? variable('RATE_LIMIT'),
    proxies: options.proxies ?? variable('PROXIES'),
    sessionLifetime: options.sessionLifetime ?? variable('SESSION_LIFETIME'),
  };
  return validate(schema, merged, 'server settings', 'invalid_settings');
}

export function originOf({ publicUrl, host, port }: HttpSettings): string {
  return publicUrl ?? localUrl(host, port);
}
