import { z } from 'zod';
import type { Countersign } from '../../client/api.ts';
import { messageOf } from '../../common/errors.ts';
import { idSchema } from '../../common/identity.ts';
import type { Logger } from '../../common/logger.ts';
import { commaList } from '../../common/text.ts';
import { NOTICE_TYPES } from '../../core/journal/notices.ts';
import {
  SECRET_FORMAT,
  startWebhooks,
  type WebhooksOptions,
} from '../../integrations/connectors/webhooks/start.ts';

export type WebhookOptions = Pick<WebhooksOptions, 'url' | 'secret' | 'types' | 'tenants'>;

/** Not the default of `startWebhooks`, or two endpoints would each get a part of one queue. */
const QUEUE = 'server';

const SECRET = 'must be whsec_ and at least 24 bytes in base64 (COUNTERSIGN_WEBHOOK_SECRET)';
const secret = z.string(SECRET).regex(SECRET_FORMAT, SECRET);

export const webhooksSchema = z.strictObject({
  url: z.url({ protocol: /^https?$/, error: 'must be an http or https URL (COUNTERSIGN_WEBHOOK_URL)' }),
  secret: z.preprocess((given) => [given].flat(), z.array(secret).min(1, SECRET)),
  types: z.array(z.enum(NOTICE_TYPES)).min(1).optional(),
  tenants: z.array(idSchema).min(1).optional(),
});

export function webhooksFrom(env: NodeJS.ProcessEnv) {
  const variable = (name: string) => env[`COUNTERSIGN_WEBHOOK_${name}`]?.trim() || undefined;
  const list = (name: string) => {
    const text = variable(name);
    return text === undefined ? undefined : commaList(text);
  };
  const tenants = list('TENANTS');
  const given = {
    url: variable('URL'),
    secret: list('SECRET'),
    types: list('TYPES')?.map((type) => type.toLowerCase()),
    tenants: tenants?.includes('*') ? undefined : tenants,
  };
  return Object.values(given).some(Boolean) ? given : undefined;
}

/** Until the client is closed. Any number of servers share the queue. */
export async function sendWebhooks(
  options: WebhookOptions,
  { client, origin, logger }: { client: Countersign; origin: string; logger: Logger },
): Promise<void> {
  await startWebhooks({
    ...options,
    countersign: client,
    name: QUEUE,
    publicUrl: origin,
    onError: (error, notice) =>
      logger.warn(
        { type: notice?.type, attempt: notice?.attempt, cause: messageOf(error) },
        'A webhook failed',
      ),
  });
}
